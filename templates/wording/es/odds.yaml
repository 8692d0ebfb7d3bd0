name: Probabilidades
playable: Este juego se puede jugar.
unplayable: 'Este juego no se puede jugar tal como está: «boardgen check» explica por qué.'
minutes: '{{ n }} min'
map:
  title: Dónde caen las fichas
  note: Cuántos movimientos acaban en cada casilla, con {{ table }}
  never: nunca
  most: '{{ n | decimal(1) }} veces por partida'
lengths:
  title: Cuánto dura
  note: La mitad de las partidas acaba en {{ median }} turnos; nueve de cada diez, en {{ most }}
  endless: Ninguna partida termina
  axis: Turnos en total, con {{ table }}{{ " (a trazos, el original)" if base }}
seats:
  by_seat: Por orden de turno.
  by_track: Por pista.
  title: Quién gana
  exact: Las probabilidades son exactas.
  sampled: '{{ "* " if exact }}Simulado, con un margen de {{ margin | decimal(1) }} puntos.'
  share: '{{ (share * 100) | decimal(1) ~ " %" if fine else share | percent }}'
  together: Todos o nadie.
  shared: Pueden ganar varios.
  lost: derrota
  draw: empate
  endless: sin fin
changes:
  title: Frente a «{{ base }}»
  note: El original → esta versión
  time: Duración
  turns: Turnos (mediana)
  first: Gana quien empieza
  all: Ganan todos
  undecided: Nadie gana
feel:
  title: Cómo se vive la partida
  note: 'Con {{ table }}{{ " (el original → esta versión)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Cambios de líder por partida
  comeback: Partidas que gana quien va último a la mitad
  waiting: Turnos de espera
  long_wait: Partidas en las que alguien espera cinco turnos seguidos
