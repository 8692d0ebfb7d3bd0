heading: Exemplos
tag: Você
square_on: na casa {{ n }}
square_to: para a casa {{ n }}
start_on: no início
start_to: para o início
title:
  color: Até a próxima casa da cor
  two_colors: A mesma cor duas vezes
  picture_back: Uma figura pode fazer voltar
  picture: Direto para a figura
  rival: Desta vez, você não anda
  bounce: Passou? Volte o que sobrou
  overshoot: Passou? Fique onde está
  chain: Uma casa puxa outra
  sent_back: Voltou? A casa também vale
  no_chain: O movimento acaba aqui
  once: Nunca duas vezes na mesma jogada
  again: O mesmo número de novo
  rescue: Chegou o resgate
  toll: Encontro no cruzamento
  bet: A aposta rendeu
  swap: Troca de lugares
  bump: De volta ao início
  block: Casa ocupada
  meet: Caindo na casa de outro peão
  leader: Troca com o líder
  after_bounce: Na volta, as casas também valem
  stop: Parada obrigatória
  passing: Basta passar
  joker: Usando um curinga
  escape: Escapando com sorte
  question: Uma pergunta
  card: Pegando uma carta
  shortcut: Um atalho
  setback: Um tropeço
  opening: Uma largada especial
  lap: Volta completa
  miss: Hora de descansar
  extra_throw: Jogando de novo
  fork: Escolhendo o caminho
  turn_off: Da bifurcação, só pelo desvio
  back_past_fork: Voltando pela bifurcação
  lay_bet: Fazendo apostas
  wait_for_toll: Ficar pode compensar
  offer: É pegar ou largar
  enter: Pondo um peão em jogo
  capture: Uma captura
  blockade: Pela barreira ninguém passa
  protected: Um peão protegido
  own: Seu próprio peão no caminho
  home: CHEGADA com o número exato
label:
  first_throw: Primeira jogada
  from_start: Saindo do início
  in_a_row: Repetiu demais
  passed: '{{ name }}, ao passar'
  throw: Jogada especial
you:
  subject: Você {{ what }}.
  stands: está {{ at }}
  stuck: está com o peão preso {{ at }}
  joker: usa um curinga de valor {{ n }}
  throws: tira {{ throw }}
  forward: avança {{ "mais " if again }}{{ n | count("casa", "casas") }}, até{{ to.removeprefix("para") }}
  back: volta {{ n | count("casa", "casas") }}{{ ", o número que tirou" if again }}, até{{ to.removeprefix("para") }}
  bounces: avança {{ forth }} até a casa {{ last }} e volta {{ back }}, até{{ to.removeprefix("para") }}
  stops: tem de parar {{ at }}
  goes: vai {{ to }}
  goes_back: volta {{ to }}
  right: acerta a resposta
  wrong: erra a resposta
  draws: pega uma carta
  pays: paga {{ amount }}
  pays_player: paga {{ amount }} ao outro jogador
  takes: recebe {{ amount }}
  takes_joker: pega um curinga
  misses: fica {{ "uma rodada" if n == 1 else n ~ " rodadas" }} sem jogar
  again: ganha {{ "uma jogada extra" if n == 1 else n ~ " jogadas extras" }}
  caught: fica com o peão preso
  freed: se solta
  lap: completa uma volta
  wins: vence
  has_pawn: tem um peão {{ at }}
  steps: '{{ "volta" if back else "avança" }} {{ n | count("casa", "casas") }} com o peão'
  bounces_home: avança {{ forth }} até o fim e volta {{ back }}
  brings_out: sai com um peão {{ to }}
  turns_off: '{{ "escolhe o" if choice else "tem de entrar no" }} desvio “{{ name }}” {{ at }}'
  straight_on: decide seguir em frente {{ at }}
  accepts: decide usar esta regra
  declines: decide não usar a regra “{{ what }}”
  back_past_fork: >-
    volta {{ n | count("casa", "casas") }} pelo desvio, passando pela bifurcação {{ at }}, até{{ to.removeprefix("para")
    }}
  bets: aposta {{ amount }} {{ at }}
  pays_fee: paga {{ amount }} de taxa
  in_all: avança {{ n | count("casa", "casas") }} ao todo, até{{ to.removeprefix("para") }}
other:
  subject: O outro jogador{{ side }} {{ what }}.
  stands: está {{ at }}
  stuck: está preso {{ at }}
  bet: tem uma aposta na casa {{ n }}
  goes: vai {{ to }}
  goes_back: volta {{ to }}
  pays: paga {{ amount }}
  pays_player: paga {{ amount }} a você
  misses: fica {{ "uma rodada" if n == 1 else n ~ " rodadas" }} sem jogar
  freed: é resgatado
  has_pawn: tem um peão {{ at }}
aside:
  overshoot: Isso passaria da chegada, então você fica {{ at }}.
  blocked: Você cairia na casa do outro peão, então fica {{ at }}.
  once: Você já caiu aqui nesta jogada, então fica {{ at }}.
  same_place: A sua casa {{ n }} é a casa {{ theirs }} do outro jogador.
  idle: Desta vez, a regra da casa {{ n }} não vale.
  waits: Você fica, porque {{ who or "jogadores de outra trilha" }} que caírem aqui terão de pagar a você.
  ahead: >-
    {{ "Outro peão seu está" if own else "O peão de outro jogador está" if pawns == 1 else "Outro jogador tem " ~ pawns
    ~ " peões juntos," }} {{ n | count("casa", "casas") }} à sua frente.
  from_home: Seu peão está a {{ n | count("passo", "passos") }} da {{ "última casa" if squares else "chegada" }}.
  home: Esse peão chegou.
  their_pawn: O peão do outro jogador vai {{ to }}.
  captured: Você captura o peão que estava lá, e ele volta ao início.
  other_pawn: Você tem de mover outro peão, se puder.
  idle_here: Desta vez, a regra dessa casa não vale.
  cannot_overshoot: Isso passaria da chegada, então este peão não pode andar.
  cannot_blocked: A casa está ocupada, então seu peão não pode andar.
  cannot_own: Você não pode cair na casa de um peão seu.
  cannot_protected: Ali o outro peão está protegido, então o seu não pode andar.
  cannot_blockade: Seu peão não pode cair na barreira nem passar por ela.
first_on: na sua casa de saída
first_to: para a sua casa de saída
shown_on: na casa indicada
shown_to: para a casa indicada
