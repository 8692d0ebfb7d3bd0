group: Grupo {{ n }}
groups: Grupos {{ first }}–{{ last }}
mark: G{{ n }}
version: Versión {{ letter }}
set: Serie {{ letter }}
level: "Nivel: {{ name }}"
card:
  answer_is: "Respuesta:"
  answer_to: Respuesta {{ n }}
key:
  by_card: Los números son los de las tarjetas.
  by_square: Los números son los de las casillas.
  keeper: Alguien del grupo guarda esta hoja boca abajo y solo la mira después de cada respuesta.
sheet: Para el docente
sized: '{{ n | count("grupo", "grupos") }} de {{ size }}'
figure:
  pupils: '{{ n | plural("alumno", "alumnos") }}'
  groups: '{{ n | plural("grupo", "grupos") }}'
  sheets: hojas de papel
  minutes: minutos de media por partida
print:
  title: Imprimir
  one_sided: Imprima este archivo una vez, a una cara y a tamaño real (100 %). Con esta página son {{ n }} hojas.
  two_sided: Imprima este archivo una vez, a doble cara (por el borde largo) y a tamaño real (100 %). Con esta página son {{ n }} hojas. Los tableros y las piezas quedan en blanco por detrás.
  collated: >-
    Las hojas salen ordenadas por grupos. Hojas, tarjetas y piezas llevan el número de su grupo (G1, G2…), para que nada
    se pierda.
  answers: 'Imprima answers.pdf para usted: las soluciones no están en este archivo.'
  shared_rules: Las reglas vienen tras esta página. Hay una sola hoja para toda la clase, para leerla en voz alta o colgarla.
  group_keys: Las hojas de cada grupo incluyen su hoja de respuestas.
  on_card: Las respuestas están en las tarjetas, así que los grupos se corrigen solos. La lista completa está en answers.pdf.
  on_back: Las respuestas están al dorso de las tarjetas. La lista completa está en answers.pdf.
cut:
  title: Recortar
  shared: 'Los grupos comparten las hojas de piezas: sepárelas por la línea larga antes de repartirlas.'
  pieces: Un grupo de {{ size }} necesita {{ pieces | all }}.
  stack: Las líneas continuas se cortan y las de trazos se doblan. Las hojas iguales tienen los mismos cortes, así que se pueden guillotinar juntas.
  tiles: Cada tablero son {{ n }} hojas que hay que recortar y pegar.
  fold: Cada tarjeta se dobla por la línea discontinua, con lo impreso hacia fuera, y se pega.
  own_cards: las tarjetas de preguntas de su serie
bring:
  title: Llevar a clase
  tools: Tijeras, pegamento y un sobre para cada grupo.
  dice: 'Si puede, {{ n | count("dado normal", "dados normales") }}: así no hay que montar los de papel.'
  clips: Un lápiz y un clip para cada ruleta.
play:
  title: Jugar
  groups: Forme {{ groups | all }}.
  time: Una partida dura cerca de {{ n | count("minuto", "minutos") }}, sin contar el tiempo de recortar.
  limit: Pare el juego tras {{ n | count("minuto", "minutos") }}. Las reglas dicen quién gana entonces.
  versions: >-
    Las preguntas vienen en {{ n }} órdenes distintos. Procure que los grupos vecinos tengan versiones distintas; cada
    versión tiene sus soluciones.
  orders: Las preguntas vienen en {{ n }} órdenes distintos. Procure que los grupos vecinos tengan versiones distintas.
  levels: 'Los grupos tienen preguntas de distintos niveles y solo ven una letra: {{ sets | join(", ") }}.'
table:
  set: Serie, nivel
  group: Grupo
  pupils: Alumnos
  version: Versión
  pages: Páginas
  names: Nombres
checks:
  none: Otro jugador toma la primera tarjeta y la lee. Responde en voz alta; los demás dicen si vale. Luego pon la tarjeta debajo del montón.
  card: Otro jugador toma la primera tarjeta, lee la pregunta y compara tu respuesta con la letra pequeña de abajo. Luego la tarjeta va debajo del montón.
  back: Lee la primera tarjeta y responde en voz alta. Dale la vuelta para comprobarlo y ponla debajo del montón.
  spoken_squares: Cuando caigas en una casilla con palabras o un dibujo, di algo sobre ello o haz lo que pide. Los demás escuchan y ayudan. Tu ficha se queda donde está.
  face_up: Barajad las tarjetas de preguntas y ponedlas con la pregunta hacia arriba.
  stays: Si la regla no dice más, tu ficha no se mueve, aciertes o no.
  need_key: 1 hoja de respuestas
