name: Tablero
start: SALIDA
home: META
players: '{{ (least | count("jugador", "jugadores")) if least == most else least ~ "–" ~ most ~ " jugadores" }}'
ages: "{{ ages }} años"
laps: '{{ n | count("vuelta", "vueltas") }}'
goal: 'objetivo: {{ amount }}'
together: se gana en equipo
all_topics: 'objetivo: las {{ n }} insignias'
legend:
  track_for: Para {{ who }}
  first_throw: Primera tirada
  from_start: Desde la salida
  enter: Para salir
  enter_brief: Saca {{ throw }} para salir
  toll: >-
    Encuentro {{ "con un " ~ who[:-1] if who in ("niños", "adultos") else "con alguien (" ~ who ~ ")" if who else "en un
    cruce" }}
  landed_on: Alguien{{ " de tu pista" if tracks }} te alcanza
  landing_on: '{% if tracks %}Alcanzas a alguien de tu pista{% else %}Si alcanzas a alguien{% endif %}'
  pay_them: págale {{ amount }}
  when_rescued: 'tras el rescate, {{ what }}'
  then: 'luego {{ what }}'
  rescue_swaps: cambia de sitio
  passing: "{{ name }}, al pasar"
  sent: En la {{ to }}, si te envía la {{ n }}
  nothing: No pasa nada
  in_a_row: "{{ n }} veces seguidas: {{ what }}"
  no_effect: Sin efecto
  no_effect_brief: La casilla a la que llegas no cuenta
  safe: Seguro
  safe_brief: Aquí estás a salvo
  protected: Protegida
  protected_brief: Aquí nadie puede caer sobre un rival
  badge: toma la insignia
  dice: '{% if n %}Desde la {{ n }}{% else %}Desde aquí{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Apuestas
  bet_brief: Quien cae en tu apuesta te paga {{ amount }}
  bet_fee: "{% if free %}({{ free }} sin comisión; luego, {{ amount }}){% else %}(comisión: {{ amount }}){% endif %}"
  by_choice: "En {{ fork }} puedes desviarte: {{ n }} pasos hasta {{ to }}"
  by_landing: "Si caes en {{ fork }}, te desvías: {{ n }} pasos hasta {{ to }}"
  color: Un color
  color_brief: Ve a la siguiente casilla de ese color
  colors: '{{ "Dos" if n == 2 else "Varios" }} iguales'
  colors_brief: >-
    {{ "Ve a la segunda casilla de ese color" if n == 2 else "Avanza otras tantas casillas de ese color" }}
  picture: Un dibujo
  picture_brief: Ve a ese dibujo, aunque esté detrás
  rival: Rival
  rival_brief: Avanza un paso y tú te quedas
  head_start: Ventaja
  head_start_brief: >-
    Salida para {{ ((["el más pequeño"] if youngest else [])
    + ([(seats | length | plural("el jugador", "los jugadores")) ~ " " ~ (seats | all)] if seats else [])) | all }}
  marked: casilla marcada
  by_choice_unnumbered: En la bifurcación puedes desviarte
  by_landing_unnumbered: Si caes en la bifurcación, te desvías
  offer: Si quieres
  offer_brief: Lo tomas o lo dejas
  more: Y más
  more_brief: Mira las reglas
places:
  jokers: Comodines
  pot: Bote
  questions: Preguntas
