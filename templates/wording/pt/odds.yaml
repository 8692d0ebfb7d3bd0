name: Chances
playable: Este jogo funciona.
unplayable: 'Do jeito que está, este jogo não funciona: “boardgen check” explica por quê.'
minutes: '{{ n }} min'
map:
  title: Onde os peões caem
  note: Quantas vezes um peão termina o movimento em cada casa, com {{ table }}
  never: nunca
  most: '{{ n | decimal(1) }} vezes por partida'
lengths:
  title: Quanto tempo dura
  note: Metade das partidas dura até {{ median }} turnos; 90% delas, até {{ most }}
  endless: Nenhuma partida termina
  axis: 'Total de turnos, com {{ table }}{{ " (tracejado: o original)" if base }}'
seats:
  by_seat: Por ordem de jogo, a partir de quem começa.
  by_track: Por trilha.
  title: Quem vence
  exact: Estas chances são exatas.
  sampled: '{{ "* " if exact }}Por amostragem, com margem de {{ margin | decimal(1) }} pontos.'
  share: '{{ (share * 100) | decimal(1) ~ "%" if fine else share | percent }}'
  together: Todos ou ninguém.
  shared: Vários podem vencer.
  lost: derrota
  draw: empate
  endless: sem fim
changes:
  title: Comparado a “{{ base }}”
  note: O original → esta versão
  time: Duração
  turns: Turnos (mediana)
  first: Vence quem começa
  all: Todos vencem
  undecided: Sem vencedor
feel:
  title: Como é jogar
  note: Com {{ table }}{{ " (o original → esta versão)" if base }}
  times: '{{ share | decimal(1) }}'
  lead_changes: Trocas de liderança por partida
  comeback: Partidas vencidas por quem estava em último na metade do jogo
  waiting: Turnos sem poder jogar
  long_wait: Partidas em que alguém espera cinco rodadas seguidas
