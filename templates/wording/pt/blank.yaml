title: O nosso jogo
name: Nome do jogo
by: Criado por
players: Jogadores
aim: Objetivo
needs: Componentes
setup: Preparação
turn: Na sua vez
special: Casas especiais
end: Fim do jogo
hint:
  aim: O que todos tentam fazer?
  needs: Peões, dados, cartas… o que mais?
  setup: Onde fica cada coisa, e quem começa?
  turn: O que se faz primeiro? E depois?
  special: Desenhe cada símbolo e conte o que acontece ali.
  end: Quem vence? É preciso tirar o número exato no final?
tally:
  sheet: Quais são as chances?
  name: Nome
  guess: 'Dê um palpite: {{ "qual soma" if dice > 1 else "qual número" }} vai sair mais vezes?'
  throw: Jogue {{ n }} vezes{{ ", sempre somando os dados" if dice > 1 }}. Faça um tracinho para cada resultado.
  draw: Pinte um quadradinho para cada tracinho, de baixo para cima.
  compare: Compare seu gráfico com os dos colegas. O que é parecido? Por quê?
  face: Número
  total: Soma
  marks: Tracinhos
  count: Quantas vezes
