sentence: '{{ who ~ " " ~ what if who else what | cap }}'
player: Jogador {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  'on': na casa {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: para a casa {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: pela casa {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  'on': no início
  to: para o início
missed: fica sem jogar {{ place }}.
held: continua preso {{ place }}.
laid_joker: usa um curinga de valor {{ n }}.
threw: tira {{ throw }}{{ ", o que dá " ~ total if total }}.
stayed:
  held: continua preso {{ place }}.
  enter: precisa de outro resultado para sair do início.
  overshoot: passaria da chegada e fica {{ place }}.
  blocked: encontra a casa ocupada e fica {{ place }}.
  zero: fica {{ place }}.
  once: já caiu aqui nesta jogada e, por isso, fica {{ place }}.
  no_leader: não tem ninguém à frente com quem trocar.
  own: cairia na casa de um peão seu e fica {{ place }}.
  protected: cairia na casa de um peão protegido e fica {{ place }}.
  blockade: esbarra numa barreira e fica {{ place }}.
  no_move: não tem peão que possa andar.
walked:
  forward: avança {{ n | count("casa", "casas") }}, até{{ to.removeprefix("para") }}.
  back: volta {{ n | count("casa", "casas") }}, até{{ to.removeprefix("para") }}.
  bounced: passa da chegada e volta {{ to }}.
  stopped: vai {{ to }}, onde todos têm de parar.
jumped: '{{ {"on": "pula", "back": "volta", "to": "vai direto"}[way] }} {{ to }}.'
passed: passa {{ place if place.startswith("pel") else "pel" ~ place }} no caminho.
answered: '{{ "acerta" if right else "erra" }} a resposta.'
drew: pega uma carta “{{ deck | cap }}”{{ " (" ~ text ~ ")" if text }}.
took: pega {{ amount }} {{ "do pote" if pot else "da reserva" if supply else "do banco" }}.
paid: >-
  paga {{ amount }} {{ "para " ~ other if other else "ao pote" if pot else "à reserva" if supply else "ao banco" }}{{ ",
  pois não tem mais" if short }}.
cannot_pay: não tem com que pagar.
got_joker: pega um curinga de valor {{ n }}.
must_miss: vai ficar {{ "uma rodada" if n == 1 else n ~ " rodadas" }} sem jogar.
earned_throws: ganha {{ "uma jogada extra" if n == 1 else n ~ " jogadas extras" }}.
caught: fica preso.
freed:
  rescue: é resgatado.
  throw: consegue se soltar.
  turns: já esperou o bastante e está livre.
met: encontra {{ others | all }}.
put: '{{ "troca de lugar e vai" if swap else "é mandado" }} {{ to }}.'
bet:
  laid: aposta na casa {{ n }}.
  home: retira a aposta da casa {{ n }}.
  hit: parou numa aposta de {{ other }}.
lapped: completa a volta {{ n }}.
won: vence!
replaced:
  first_throw: Uma primeira jogada especial!
  from_start: Uma largada especial!
  in_a_row: Repetiu vezes demais!
stalemate:
  release: Todos estão presos, então todos são soltos.
  draw: Todos estão presos, então o jogo termina empatado.
  wait: Todos estão presos, e ninguém mais vai poder andar.
endless: 'Este movimento nunca termina: sempre volta a {{ numbers | numbers }}.'
picked: '{{ "escolhe" if choice else "tem de jogar com" }} um peão {{ place }}.'
turned_off: '{{ "escolhe o" if choice else "tem de entrar no" }} desvio “{{ name }}” {{ place }}.'
straight_on: decide seguir em frente {{ place }}.
offer:
  taken: decide usar a regra “{{ what }}”.
  declined: decide não usar a regra “{{ what }}”.
  too_dear: não tem como pagar pela regra “{{ what }}”.
tries_again: tem mais {{ n | count("tentativa", "tentativas") }}.
came_home: já tem {{ n }} de {{ all }} peões na chegada.
put_pawn: tem um peão {{ place }}, que vai {{ to }}.
caught_pawn: fica com um peão preso {{ place }}.
freed_pawn: solta o peão que está {{ place }}.
own_numbers: Cada jogador conta as casas a partir do próprio início.
badge: ganha a medalha de “{{ topic }}”.
