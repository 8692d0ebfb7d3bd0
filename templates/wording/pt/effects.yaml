brief:
  pay: pague {{ amount }}
  gain: receba {{ amount }}
  take_pot: leve o pote
  gain_joker: pegue {{ "um curinga" if n == 1 else n ~ " curingas" }}
  miss_turns: '{{ "perca a vez" if n == 1 else n ~ " rodadas sem jogar" }}'
  roll_again: jogue {{ "de novo" if n == 1 else "mais duas vezes" if n == 2 else "mais " ~ n ~ " vezes" }}
  if_alone: '{{ what }} se estiver só'
  may_bet: pode apostar
  may_take_bets: pode retirar apostas
  go_to: vá para a casa {{ n }}
  go_on: vá para a casa {{ n }}
  go_back: volte à casa {{ n }}
  go_start: volte ao início
  go_next: avance até a próxima
  jumps: '{{ "pule para a frente" if forward else "volte" }}'
  forward: avance {{ n | count("casa", "casas") }}
  back: volte {{ n | count("casa", "casas") }}
  again_forward: avance o mesmo número
  again_onward: ande o mesmo número
  again_backward: volte o mesmo número
  ask: >-
    {% if right or wrong %}{{ ["acertou: " ~ right if right, "errou: " ~ wrong if wrong] | select | join("; ") }}{% else
    %}responda a uma pergunta{% endif %}
  draw: pegue uma carta
  swap: troque com o líder
  trap_rescue: espere o resgate
  trap_turns: preso por {{ n | count("rodada", "rodadas") }}
  trap_throw: tire {{ throw }} para sair
  trap_for_good: preso para sempre
  stop: parada obrigatória
  passing: 'ao passar: {{ what }}'
  see_rules: veja as regras
  go_first: vá à sua casa de saída
  go_home: direto para a chegada
  offer: 'se quiser: {{ what }}'
  trap_either: tire {{ throw }} ou espere {{ n | count("rodada", "rodadas") }}
  badge: ganhe a medalha
do:
  pay: '{{ "ponha" if pot else "pague" }} {{ amount }}{{ " no pote" if pot }}'
  gain: pegue {{ amount }} {{ "da reserva" if supply else "do banco" }}
  take_pot: leve tudo o que estiver no pote
  gain_joker: pegue {{ "o curinga" if n == 1 else "os " ~ n ~ " curingas" }} de cima do monte
  miss_turns: fique {{ "uma rodada" if n == 1 else n ~ " rodadas" }} sem jogar
  roll_again: jogue {{ "de novo" if n == 1 else "mais duas vezes" if n == 2 else "mais " ~ n ~ " vezes" }}
  go_to: vá direto para a casa {{ n }}
  go_on: avance até a casa {{ n }}
  go_back: volte para a casa {{ n }}
  go_start: volte ao início
  go_next: avance até a próxima casa {{ "“" ~ name ~ "”" if name else "deste tipo" }}
  forward: avance {{ n | count("casa", "casas") }}
  back: volte {{ n | count("casa", "casas") }}
  again_forward: avance de novo o número que você tirou{{ " (mais o curinga, se houver)" if jokers }}
  again_onward: ande de novo o número que você tirou{{ " (mais o curinga, se houver)" if jokers }}
  again_backward: volte tantas casas quanto o número que você tirou{{ " (mais o curinga, se houver)" if jokers }}
  ask: responda à pergunta de uma carta
  draw: pegue uma carta “{{ deck | cap }}”
  swap: troque de lugar com o líder{{ " da sua trilha" if tracks }}
  go_first: vá para a sua casa de saída
  go_home: vá direto para a chegada
  badge: ganhe a medalha deste tema
  ask_topic: responda a uma pergunta do monte “{{ topic }}”
sentence: '{{ what }}.'
nothing: nada acontece.
landing: Se cair aqui,
passing: Se passar por aqui,
if_alone: Se não houver mais ninguém aqui,
sent_by: >-
  {{ "Mas se" if instead else "Se" }} foi a casa {{ n }} que mandou você para cá,{{ " a regra é outra:" if other }}
ask:
  right: 'Se acertar:'
  wrong: 'Se errar:'
stop: Quem vem avançando tem de parar aqui, mesmo que sobrem pontos.{{ " Só passa direto quem dá um salto." if jumps }}
jumps: '{{ "Avance até" if forward else "Volte para" }} a casa indicada: {{ pairs | join(", ") }}.'
after_last: Da casa {{ origin }}, avance até a casa {{ n }}{{ " e vença o jogo" if wins }}.
chain_never: A casa a que você chegar não tem efeito.
keeps_back: Se chegou aqui voltando, continue voltando.
may_take_bets: você pode retirar quantas apostas suas quiser, sem pagar nada.
may_bet:
  free: você pode apostar, sem taxa.
  fee: você pode apostar, pagando uma taxa de {{ fee }} por aposta.
  some_free: >-
    você pode apostar: a cada visita, {{ "as " ~ n ~ " primeiras apostas não têm" if n > 1 else "a primeira aposta não
    tem" }} taxa, e cada uma das outras tem taxa de {{ fee }}.
trap:
  until: seu peão fica preso até {{ ways | any }}.
  until_several: este peão fica preso até {{ ways | any }}. Seus outros peões continuam jogando.
  by_rescue: outro jogador cair aqui
  by_rescue_several: outro peão cair aqui
  by_throw: você tirar {{ throw }}
  by_turns: você completar {{ n | count("rodada", "rodadas") }} de espera
  for_good: seu peão fica preso aqui para sempre.
  for_good_several: este peão fica preso aqui para sempre.
  trying: Tente uma vez por rodada. Quando conseguir, ande o que tirou.
  trying_several: Ele só se solta se você usar essa jogada para movê-lo.
  rescued_stays: Após o resgate, {{ "pague " ~ fee ~ " e " if fee }}siga daqui na sua próxima vez.
  rescued_swaps: >-
    Após o resgate, {{ "pague " ~ fee ~ " e " if fee }}vá para a casa de onde veio quem soltou você, sem cumprir a regra
    dela.
  rescuer_free: Quem solta alguém continua livre; qualquer outro que cair aqui fica preso.
  rescuer_held: Quem soltar você fica preso no seu lugar.
  rescuer_held_several: O peão que o soltar fica preso no lugar dele.
  own_track: Só um jogador da sua trilha pode soltar você.
  by_own_pawn: outro peão seu cair aqui
swapping: >-
  {{ "Peões presos não contam. " if traps }}Se não houver ninguém à sua frente, fique aqui. Depois da troca, nenhum dos
  dois cumpre a regra da nova casa.
anyway: Em todo caso,
see_bets: Para apostar aqui, veja “{{ heading }}”.
leader:
  laps: O líder é quem andou mais, contando as voltas. Vocês também trocam as voltas.
  number: O líder é o peão que está na casa de número mais alto.
  tie: Se houver empate na liderança, vale quem for jogar primeiro.
  paths: Um peão num desvio está empatado com a casa da trilha principal que fica à mesma distância do fim do desvio.
  rivals: Só contam os peões dos outros jogadores que ainda não alcançaram a chegada.
never: Neste jogo, nunca acontece nada aqui.
next_straight: Procure-a sempre em frente, sem entrar em outro desvio.
offer:
  sentence: se quiser, {{ what }}.
  free: Você pode recusar.
  whole: É tudo ou nada.
  price: É preciso ter como pagar o valor inteiro.
  toll: 'Ou fique esperando: {{ who or "jogadores de outra trilha" }} que caírem aqui terão de pagar a você.'
  all_throws: Faça {{ "as duas" if n == 2 else "as " ~ n }} jogadas ou nenhuma.
  toll_first: Os que já estão aqui pagam, quer você fique, quer não.
