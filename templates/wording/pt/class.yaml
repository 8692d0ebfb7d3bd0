group: Grupo {{ n }}
groups: Grupos {{ first }}–{{ last }}
mark: G{{ n }}
version: Versão {{ letter }}
set: Conjunto {{ letter }}
level: 'Nível: {{ name }}'
card:
  answer_is: 'Resposta:'
  answer_to: Resposta {{ n }}
key:
  by_card: Os números são os das cartas.
  by_square: Os números são os das casas.
  keeper: Um de vocês fica com esta folha virada para baixo e só olha depois de cada resposta.
sheet: Para quem dá a aula
sized: '{{ n | count("grupo", "grupos") }} de {{ size }}'
figure:
  pupils: '{{ n | plural("aluno", "alunos") }}'
  groups: '{{ n | plural("grupo", "grupos") }}'
  sheets: folhas de papel
  minutes: minutos por partida, em média
print:
  title: Imprima
  one_sided: Imprima este arquivo uma vez, de um lado só e em tamanho real (100%). Com esta página, são {{ n }} folhas.
  two_sided: >-
    Imprima este arquivo uma vez, em frente e verso (virando na borda longa) e em tamanho real (100%). Com esta página,
    são {{ n }} folhas. O verso dos tabuleiros e das peças fica em branco.
  collated: >-
    As folhas saem grupo por grupo. Folhas, cartas e peças trazem a marca do grupo (G1, G2…), para que nada se perca.
  answers: 'Imprima answers.pdf para você: as respostas não estão neste arquivo.'
  shared_rules: 'As regras vêm depois desta página. Há uma só cópia para a turma: leia em voz alta ou prenda no mural.'
  group_keys: As folhas de cada grupo incluem o gabarito.
  on_card: As respostas estão nas cartas, e os próprios grupos conferem. A lista para você está em answers.pdf.
  on_back: As respostas estão no verso das cartas. A lista para você está em answers.pdf.
cut:
  title: Recorte
  shared: 'Os grupos dividem as folhas de peças: separe-as pela linha comprida antes de distribuir.'
  pieces: Um grupo de {{ size }} precisa de {{ pieces | all }}.
  stack: >-
    Corte nas linhas contínuas e dobre nas tracejadas. Folhas do mesmo tipo têm os cortes no mesmo lugar, e a pilha
    inteira pode ir para a guilhotina.
  tiles: Cada tabuleiro tem {{ n }} folhas, para aparar e colar.
  fold: Dobre cada carta na linha tracejada, com o lado impresso para fora, e cole.
  own_cards: cartas de pergunta do seu conjunto
bring:
  title: Leve
  tools: Tesoura, cola em bastão e um envelope para cada grupo.
  dice: '{{ n | count("dado comum", "dados comuns") }}, se puder, para não ter de montar os de papel.'
  clips: Um lápis e um clipe para cada roleta.
play:
  title: Jogue
  groups: Forme {{ groups | all }}.
  time: Uma partida leva cerca de {{ n | count("minuto", "minutos") }}, sem contar o recorte.
  limit: Encerre depois de {{ n | count("minuto", "minutos") }}. As regras dizem quem vence nesse caso.
  versions: >-
    As perguntas vêm em {{ n }} ordens diferentes. Dê versões diferentes a grupos vizinhos; cada versão tem seu
    gabarito.
  orders: As perguntas vêm em {{ n }} ordens diferentes. Dê versões diferentes a grupos vizinhos.
  levels: 'Os grupos recebem perguntas de níveis diferentes e veem apenas uma letra: {{ sets | join(", ") }}.'
table:
  set: Conjunto, nível
  group: Grupo
  pupils: Alunos
  version: Versão
  pages: Páginas
  names: Nomes
checks:
  none: >-
    Outro jogador pega a carta de cima e lê. Responda em voz alta, e os outros decidem se valeu. Depois, a carta vai
    para baixo do monte.
  card: >-
    Outro jogador pega a carta de cima, lê a pergunta e confere a sua resposta nas letras miúdas, no pé da carta.
    Depois, ela vai para baixo do monte.
  back: Leia a carta de cima e responda em voz alta. Depois, vire-a para conferir e ponha-a embaixo do monte.
  spoken_squares: >-
    Ao cair numa casa com palavras ou uma figura, fale sobre ela ou faça o que ela pede. Os outros escutam e ajudam. Seu
    peão fica onde está.
  face_up: Embaralhem as cartas de pergunta e façam um monte, com as perguntas para cima.
  stays: Se a regra não disser outra coisa, seu peão fica onde está, quer você acerte, quer erre.
  need_key: 1 gabarito
