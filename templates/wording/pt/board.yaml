name: Tabuleiro
start: INÍCIO
home: CHEGADA
players: '{{ (least | count("jogador", "jogadores")) if least == most else least ~ "–" ~ most ~ " jogadores" }}'
ages: '{{ ages }} anos'
laps: '{{ n | count("volta", "voltas") }}'
goal: vence quem juntar {{ amount }}
together: todos vencem juntos
all_topics: vence quem juntar as {{ "duas" if n == 2 else n }} medalhas
legend:
  track_for: Para {{ who }}
  first_throw: Primeira jogada
  from_start: No início
  enter: Para sair
  enter_brief: Tire {{ throw }} para sair do início
  toll: >-
    {% if who %}Ao encontrar {{ {"crianças": "uma criança", "adultos": "um adulto"}.get(who, who) }}{% else %}Encontro
    no cruzamento{% endif %}
  landed_on: '{% if tracks %}Alguém da trilha alcança você{% else %}Alguém alcança você{% endif %}'
  landing_on: '{% if tracks %}Ao alcançar alguém da sua trilha{% else %}Ao cair em casa ocupada{% endif %}'
  pay_them: pague-lhe {{ amount }}
  when_rescued: após o resgate, {{ what }}
  then: então {{ what }}
  rescue_swaps: troque de lugar
  passing: '{{ name }}, ao passar'
  sent: Na casa {{ to }}, vindo da {{ n }}
  nothing: Nada acontece
  in_a_row: '{{ n }} vezes seguidas: {{ what }}'
  no_effect: Sem efeito
  no_effect_brief: A casa de destino não tem efeito
  safe: Casa segura
  safe_brief: Aqui, encontrar alguém não faz mal
  protected: Casa protegida
  protected_brief: Se estiver ocupada, ninguém mais cai aqui
  badge: ganhe a medalha
  dice: '{% if n %}A partir da casa {{ n }}{% else %}A partir daqui{% endif %}'
  dice_brief: '{{ use | cap }}'
  bet: Apostas
  bet_brief: Quem parar na sua aposta paga {{ amount }} a você
  bet_fee: '{% if free %}({{ free }} grátis, depois taxa de {{ amount }}){% else %}(taxa: {{ amount }}){% endif %}'
  by_choice: 'Na {{ fork }}, pode desviar: {{ n }} passos até a {{ to }}'
  by_landing: 'Caiu na {{ fork }}, tem de desviar: {{ n }} passos até a {{ to }}'
  color: Uma cor
  color_brief: Vá para a próxima casa dessa cor
  colors: '{{ "Cor dupla" if n == 2 else "Cor repetida" }}'
  colors_brief: '{{ "Vá para a segunda casa dessa cor" if n == 2 else "Avance até essa cor uma vez por símbolo" }}'
  picture: Uma figura
  picture_brief: Vá até essa figura, mesmo voltando
  rival: Rival
  rival_brief: Anda uma casa, e você fica
  head_start: Vantagem
  head_start_brief: >-
    Aqui começa quem {{ ((["tem menos idade"] if youngest else []) + (["joga em " ~ (seats | join("º ou ")) ~ "º lugar"]
    if seats else [])) | any }}
  marked: a casa marcada
  by_choice_unnumbered: Na bifurcação, você pode desviar
  by_landing_unnumbered: Caiu na bifurcação, tem de desviar
  offer: Se quiser
  offer_brief: É pegar ou largar
  more: E mais
  more_brief: Veja as regras
places:
  jokers: Curingas
  pot: Pote
  questions: Perguntas
