sheet: Peças para recortar
tip: Imprima em papel grosso ou cole esta folha em cartolina.
cut: corte
fold: dobre
glue: cole
spares: '{{ pieces }}, mais {{ n }} de reserva'
need:
  pawns: '{{ n | count("peão", "peões") }}'
  pawns_each: '{{ n | count("peão", "peões") }} por jogador'
  pyramids: '{{ n | count("dado de pirâmide", "dados de pirâmide") }} (ponta marcada para cima vale 1)'
  pawns_by_track: '{{ n | count("peão", "peões") }} por trilha'
  dice: '{{ n | count("dado", "dados") }}'
  marked: '{{ dice }} com {{ faces }}'
  spinners: '{{ n | count("roleta", "roletas") }}'
  spinner_for_die: '{{ dice }} (ou a roleta, com um lápis e um clipe)'
  spinner_with_clip: '{{ spinners }}, com um lápis e um clipe'
  pictured: '{{ dice }} com figuras'
  drawn: '{{ piles ~ " montes de " if piles > 1 }}{{ n | count("carta", "cartas") }} de movimento'
  flat_sticks: '{{ n | count("palito de lançar", "palitos de lançar") }}'
  long_stick: '{{ n | count("bastão de rolar", "bastões de rolar") }}'
  rival: 1 peão para {{ name }}
  in_values: '{{ amount }} em peças de {{ values | all }}'
  jokers: '{{ n | count("curinga", "curingas") }}'
  bet_markers: '{{ n | count("marcador de aposta", "marcadores de aposta") }} por apostador'
  lap_markers: '{{ n | count("marcador de volta", "marcadores de volta") }}'
  question_cards: '{{ n | count("carta de pergunta", "cartas de pergunta") }}'
  deck: '{{ n | count("carta", "cartas") }} “{{ name }}”'
how:
  pawn: Como montar o peão
  cut: Recorte nas linhas contínuas.
  fold: Dobre para trás nas linhas tracejadas.
  stand: Cole uma aba sobre a outra.
  die: Recorte o contorno, dobre para trás e cole as abas por dentro.
  pyramid: >-
    Recorte o contorno, dobre as três pontas para trás até se juntarem e cole as abas por dentro. Depois de jogar, conte
    as pontas marcadas viradas para cima. Moedas também servem: cara vale 1.
  spinner: Segure um clipe sobre o ponto com a ponta de um lápis e dê um peteleco. Se parar na linha, gire de novo.
  flat_sticks: >-
    Dobre cada tira ao meio e cole-a em volta de um palito de picolé ou de uma tira de cartolina. Lance todos e conte os
    lados marcados virados para cima.
  long_stick: 'Dobre formando um tubo e cole a aba por dentro. Role: vale o lado de cima.'
cards:
  sheet: Cartas
  backs: Verso das cartas
  question: Pergunta
answers:
  sheet: Gabarito
  by_card: Os números são os das cartas. Não deixe os jogadores verem esta folha.
  by_square: Os números são os das casas. Não deixe os jogadores verem esta folha.
  left_over: Fora do tabuleiro
