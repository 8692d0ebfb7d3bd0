group: Grupo {{ n }}
groups: Grupos {{ first }}–{{ last }}
mark: G{{ n }}
version: Versión {{ letter }}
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
  collated: Las hojas salen ordenadas por grupos. Hojas, tarjetas y piezas llevan su grupo (G1, G2…), para que nada se pierda.
  answers: 'Imprima answers.pdf para usted: las soluciones no están en este archivo.'
cut:
  title: Recortar
  shared: 'Los grupos comparten las hojas de piezas: sepárelas por la línea larga antes de repartirlas.'
  pieces: Un grupo de {{ size }} necesita {{ pieces | all }}.
  stack: Las líneas continuas se cortan y las de trazos se doblan. Las hojas iguales tienen los mismos cortes, así que se pueden guillotinar juntas.
  tiles: Cada tablero son {{ n }} hojas que hay que recortar y pegar.
bring:
  title: Llevar a clase
  tools: Tijeras, pegamento y un sobre para cada grupo.
  dice: 'Si puede, {{ n | count("dado normal", "dados normales") }}: así no hay que montar los de papel.'
  clips: Un lápiz y un clip para cada ruleta.
play:
  title: Jugar
  groups: Forme {{ groups | all }}.
  time: Una partida dura cerca de {{ n | count("minuto", "minutos") }}, sin contar el recorte.
  limit: Pare el juego tras {{ n | count("minuto", "minutos") }}. Las reglas dicen quién gana entonces.
  versions: Las preguntas vienen en {{ n }} órdenes distintos. Siente juntos a grupos con versiones distintas; cada versión tiene sus soluciones.
table:
  group: Grupo
  pupils: Alumnos
  version: Versión
  pages: Páginas
  names: Nombres
