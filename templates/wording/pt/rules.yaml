sheet: Regras
sheet_page: Regras, página {{ n }} de {{ pages }}
label: '{{ words }}:'
board: tabuleiro
badge:
  players: '{{ n }} {{ most | plural("jogador", "jogadores") }}'
  ages: '{{ n }} anos'
  ages_from: A partir de {{ n }} anos
  minutes: '{{ "Cerca de " if about }}{{ n }} {{ most | plural("minuto", "minutos") }}'
heading:
  needs: Componentes
  setup: Preparação
  turn: Na sua vez
  in_order: A cada jogada, nesta ordem
  throws: Jogadas especiais
  squares: Casas especiais
  jokers: Curingas
  bets: Apostas
  cards: Cartas
  questions: Perguntas
  crossings: Onde as trilhas se cruzam
  win: Quem vence
  mixes: Quem joga contra quem?
  rulings: Nossos combinados
  changes: O que muda
  everyone: Para todos
  for: Para {{ who }}
  way: O seu percurso
  paths: Desvios
  obstacles: Peões no caminho
setup:
  tracks: >-
    {{ "Decidam quem joga em cada trilha." if free }}{% for track, who in sides %} {{ who | cap }} jogam na {{ "t" ~
    track[1:] if track.startswith("Trilha ") else "trilha “" ~ track ~ "”" }}.{% endfor %}
  pieces: >-
    Abram o tabuleiro. Cada jogador escolhe um peão e o coloca {{ "na casa 1, o início" if start else "no início, antes
    da casa 1" }}.
  pieces_several: >-
    Abram o tabuleiro. Cada jogador pega {{ n }} peões iguais e os coloca {{ "na casa 1, o início" if start else "no
    início, antes da casa 1" }}.
  counters: Cada jogador recebe {{ stock | all }}. O resto fica {{ "na reserva" if supply else "no banco" }}.
  bank: Montem {{ "a reserva" if supply else "o banco" }} de {{ names | all }} ao lado do tabuleiro.
  pot: Deixem espaço para o pote, que começa vazio.
  jokers: Cada um recebe {{ n | count("curinga", "curingas") }} ({{ values }}).
  markers: Cada um pega os marcadores de aposta que combinam com o seu peão.
  each_of: '{{ n }} de cada valor: {{ values | all }}'
  worth: de valor {{ values | all }}
  pile: >-
    {% if rising %}Façam um monte com {{ n }} curingas ({{ values }}), com os menores por cima.{% else %}Façam o monte
    de curingas, de cima para baixo: {{ values }}.{% endif %}
  cards: >-
    Embaralhem {{ "as cartas e façam um monte virado" if piles == 1 else "cada monte de cartas e deixem-no virado" }}
    para baixo.
  first: >-
    {{ {"youngest": "O jogador mais novo começa.", "oldest": "O jogador mais velho começa.", "anyone": "Combinem quem
    começa."}[who] }} Depois, {{ "os dois se revezam" if two else "a vez passa em sentido horário" }}.
  track: A trilha se chama “{{ name }}”.
  empty_pile: Deixem espaço para o monte de curingas, que começa vazio.
  colors: >-
    Abram o tabuleiro. Cada jogador escolhe uma cor e coloca {{ "o seu peão" if n == 1 else "os seus " ~ n ~ " peões" }}
    no início dessa cor{{ ", no canto" if ring }}.
  opposite: Com dois jogadores, usem cantos opostos.
  neighbours: Com três ou mais, se sobrar algum canto, ele fica à direita de quem começa.
  played_by: Este jogo é para {{ who }}.
  played_by_one: Cada um de vocês joga como “{{ who }}”.
  badges: Deixem as medalhas ao lado do tabuleiro.
  topics: >-
    Separem as cartas de pergunta por tema. Embaralhem cada monte e deixem-no {{ "com as perguntas para cima" if face_up
    else "virado para baixo" }}.
  other_cards: Embaralhem também as outras cartas, cada tipo em seu monte, virado para baixo.
  keeper: Combinem quem fica com o gabarito. Ele só é desvirado depois de cada resposta.
  pile_top: O monte fica virado para cima; pega-se sempre o do topo.
turn:
  joker: Se quiser, use um curinga.
  throw: >-
    Jogue {{ dice }} e avance {{ "o número de casas que tirou" if n == 1 else "a soma dos pontos" }}{{ ", mais o
    curinga, se houver" if jokers }}.
  throw_several: >-
    Jogue {{ dice }} e, com um dos seus peões, avance {{ "o número de casas que tirou" if n == 1 else "a soma dos
    pontos" }}{{ ", mais o curinga, se houver" if jokers }}.
  dice_from: A partir da casa {{ n }}, jogue {{ dice }}.
  ring: Depois da casa {{ n }} vem de novo a casa 1.
  enter: Para sair do início, é preciso tirar {{ throw }}.
  enter_several: Para sair do início com um peão, é preciso tirar {{ throw }}.
  passing: Se passar {{ "pela " ~ place }},
  square: Se cair numa casa especial{{ " (" ~ names | any ~ ")" if names }}, cumpra a regra dela.
  chain: Se ela levar a outra casa especial, cumpra a regra dessa também.
  chain_never: Se ela levar a outra casa especial, ignore a segunda.
  once: Mas, se cair duas vezes na mesma casa numa só jogada, fique ali e ignore a regra.
  floor: Ninguém volta para antes do início.
  bet_hit: Se parar na aposta de outro jogador, pague {{ amount }} a ele.
  crossing: Se encontrar um peão de outra trilha, veja “{{ heading }}”.
  extra: Agora faça as jogadas extras que tiver ganhado.
  places: casa {{ places | any }}
  see_square: faça o que essa casa manda.
  not_passing: >-
    Não vale se você {{ ["partir dela", "saltar por cima dela" if jumps, "estiver voltando" if back] | select | any }}.
  toll: >-
    Se encontrar {{ {"criança": "uma criança", "adulto": "um adulto"}.get(other) or who or "alguém de outra trilha" }}
    numa casa “{{ name }}”, {% if they %}cada {{ other or "um desses jogadores" }} ali {{ they }}.{% if mover %} Quanto
    a você, {{ mover }}.{% endif %}{% else %}{{ mover }}.{% endif %} Não importa quem chegou primeiro.
  betting: Se esta jogada permitir apostas, a hora é agora (veja “{{ heading }}”).
  spin: >-
    Gire {{ spinner }} e avance {{ "o número de casas que tirou" if n == 1 else "a soma dos pontos" }}{{ ", mais o
    curinga, se houver" if jokers }}.
  spin_several: >-
    Gire {{ spinner }} e, com um dos seus peões, avance {{ "o número de casas que tirou" if n == 1 else "a soma dos
    pontos" }}{{ ", mais o curinga, se houver" if jokers }}.
  spin_from: A partir da casa {{ n }}, gire {{ spinner }}.
  spin_is_throw: Girar a roleta conta como uma jogada.
  zero: Se tirar 0, você fica onde está, e a casa não tem efeito.
  zero_several: Se tirar 0, nenhum peão anda.
  enter_usual: Depois, ande normalmente o que tirou.
  enter_mixed: Depois, ande normalmente o que tirou, a não ser que “{{ heading }}” diga outra coisa.
  enter_special: Veja em “{{ heading }}” o que acontece depois.
  acts_again: Se o movimento terminar na mesma casa de onde você saiu, cumpra a regra dela outra vez.
  extra_add_up: Elas se acumulam.
  extra_more: Cada uma pode render outras.
  extra_lost: >-
    Você as perde se {{ ["seu peão ficar preso" if stuck, "tiver de ficar sem jogar" if miss] | select | any }}.
  extra_lost_several: >-
    Você as perde se {{ ["todos os seus peões que ainda não chegaram ficarem presos" if stuck, "tiver de ficar sem
    jogar" if miss] | select | any }}.
  fork: Numa bifurcação, {{ "escolha o caminho" if choice else "você pode ter de desviar" }} (veja “{{ heading }}”).
  must_move: Você escolhe o peão, mas tem de andar se algum puder. Se nenhum puder, você não anda.
  enter_first: 'Coloque o peão na sua casa de saída: o movimento é só esse.'
  enter_or_move: Se preferir, use a jogada para mover outro peão.
  enter_any: 'Nenhum número especial é exigido para sair do início: a primeira casa do percurso conta como um passo.'
  tries: Se começar a vez no início, você tem até {{ n }} tentativas para sair.
  tries_several: >-
    Se começar a vez com todos os peões no início ou na chegada, você tem até {{ n }} tentativas para conseguir andar.
  pawn_or_player: >-
    Só o peão que você moveu é mandado para outra casa. O resto, como ficar sem jogar, vale para você, e não só para o
    peão.
  pyramids: Cada ponta marcada virada para cima vale 1.
  extra_binding: Depois de aceitar uma, não dá para desistir.
  enter_lands: Isso conta como cair nessa casa.
meet:
  share: Vários peões podem ficar na mesma casa.
  block: >-
    Se for parar numa casa ocupada por outro peão{{ " da sua trilha" if tracks }}, fique onde estava, como se não
    tivesse andado.
  block_several: Não se pode parar numa casa ocupada pelo peão de outro jogador{{ " da sua trilha" if tracks }}.
  swap: >-
    Se você parar numa casa ocupada por outro peão{{ " da sua trilha" if tracks }}, ele vai para a casa onde você estava
    antes da jogada.
  swap_several: >-
    Se você parar numa casa ocupada por um peão adversário{{ " da sua trilha" if tracks }}, ele vai para a casa de onde
    o seu peão saiu.
  bump: Se você parar numa casa ocupada por outro peão{{ " da sua trilha" if tracks }}, ele volta ao início.
  bump_several: >-
    Se você parar numa casa ocupada por um peão adversário{{ " da sua trilha" if tracks }}, ele é capturado: volta ao
    próprio início e tem de sair de novo.
  penalty: >-
    Se cair numa casa ocupada por {{ who or ("jogadores da sua trilha" if tracks else "outros jogadores") }}, {% if they
    %}cada jogador que já estava lá {{ they }}.{% if mover %} Quanto a você, {{ mover }}.{% endif %}{% else %}{{ mover
    }}.{% endif %}
  sets_off_nothing: A casa para onde um peão é mandado assim não tem efeito.
  safe: '{{ "Vários peões podem ficar " ~ places | all if block else "Isso não acontece " ~ places | join(" nem ") }}.'
  on_start: no início
  on_squares: '{{ n | plural("na casa", "nas casas") }} {{ squares }}'
  start_too: Isso vale também para o início.
  last: 'As casas especiais vêm primeiro: para esta regra, só conta a casa onde você parar no final.'
  share_otherwise: Se nenhuma regra proibir, os peões podem dividir uma casa.
  each_pawn: Isso vale para cada peão adversário que estiver lá.
  safe_pawn: 'Um peão está a salvo {{ places | all }}: outros podem parar ali, e nada acontece.'
  on_own_first: na sua própria casa de saída
  on_any_first: na casa de saída de qualquer cor
  on_named: '{{ "na" if n == 1 else "em qualquer" }} casa “{{ name }}” do trecho compartilhado'
  on_its_way: '{{ place }} do seu próprio percurso'
  swap_ahead: Isso vale mesmo que ela fique mais à frente.
suffers:
  pay_they: paga {{ amount }} a você
  pay_mover: pague {{ amount }} a cada jogador que estiver lá
  pay_toll: >-
    pague {{ amount }} {{ {"criança": "à criança", "adulto": "ao adulto"}.get(other, "a quem você encontrou") }}
  miss_turns: fica {{ "uma rodada" if n == 1 else n ~ " rodadas" }} sem jogar
  back: volta {{ n | count("casa", "casas") }}
  go_start: volta ao início
  go_to: vai para a casa {{ n }}
crossing:
  intro: Estas casas são compartilhadas, mas cada um segue sempre pela sua trilha.
  at: '{{ track }}: {{ numbers | numbers }}.'
  safe: 'Aqui todos estão a salvo: nada acontece quando os peões se encontram.'
  meet: Quando {{ sides | all or "peões de trilhas diferentes" }} se encontram aqui, não importa quem chegou por último.
  toll: '{{ side }} {{ what | cap }}.'
  payee: 'Se encontrar vários jogadores, pague a um só: a quem acabou de chegar ou, senão, a quem for jogar primeiro.'
  stuck: Isso vale mesmo para um peão preso aqui{{ "; se for movido, ele fica livre" if moves }}.
throws:
  first_throw: Se tirar {{ throw }} logo na sua primeira jogada,
  from_start: Se estiver no início e tirar {{ throw }},
  from_start_several: Se tirar {{ throw }} e jogar com um peão que está no início,
  no_move: Seu peão não anda.
  after: Se tirar {{ throw }}, ande normalmente e, depois,
  in_a_row: >-
    Se tirar {{ throw }} {{ say("terms.times", n=n) }} seguidas sem passar a vez, não faça o último movimento. Em vez
    disso,
  turn_ends: Depois, passe a vez.
  unmoved: Isso vale mesmo que seu peão não possa andar.
  unmoved_several: Isso vale mesmo que nenhum peão seu possa andar.
  stuck: Se o seu peão acabar preso, a jogada não tem mais efeito.
  stuck_several: Se todos os seus peões que ainda não chegaram estiverem presos, a jogada não tem mais efeito.
  first_opening: Se a jogada se encaixar em várias regras de largada, só vale a primeira.
  first_match: Se a jogada se encaixar em mais de uma regra que diz “ande normalmente”, só vale a primeira.
  instead: Isso substitui o seu movimento.
  which_pawn: Você escolhe o peão, entre os que podem fazer isso.
  declined: Se não quiser, ande como sempre.
  two_offers: Se a sua casa também oferecer algo, aceite uma das ofertas, as duas ou nenhuma.
  plain_targets: Se cair na casa {{ numbers | any }} de outro jeito, nada acontece.
squares:
  tasks: Faça o que está escrito na casa. Seu peão fica onde está.
  written: Casas com texto
  named: Lugares pelo caminho
  places: '{{ places | all }}: sem regra especial.'
jokers: >-
  O curinga ajuda a alcançar os outros ou a escapar de um obstáculo. Use só um por jogada, antes de saber quanto vai
  tirar, e some o valor dele ao seu movimento. Depois, ele {{ "vai para baixo do monte de curingas" if pile else "sai do
  jogo" }}. {{ "Com o monte vazio, não há curingas para pegar." if refills }}
bets:
  place: >-
    Ponha {{ stake }} e um marcador seu numa casa sem regra especial da sua trilha, mesmo que haja um peão nela, mas não
    {{ places | join(" nem ") }}. Só cabe uma aposta por casa.
  collect: >-
    Sempre que outro jogador{{ " da sua trilha" if tracks }} terminar ali o próprio movimento, ele paga {{ amount }} a
    você, e a aposta continua no lugar.
  not_counted: O que está apostado no tabuleiro não conta para a vitória.
  need_two: Só há apostas com pelo menos 2 {{ who or "jogadores nesta trilha" }}.
  home: Pegue de volta o seu marcador e {{ stake }}. Faça isso antes de apostar de novo.
  label_place: Como apostar.
  label_collect: Como receber.
  label_home: Como retirar uma aposta.
  fee: >-
    Algumas apostas também custam uma taxa, que vai para {{ "o pote" if pot else "a reserva" if supply else "o banco"
    }}. É preciso ter como pagar as duas coisas.
  label_fee: A taxa.
  label_when: Quando apostar.
  landing: Se cair na {{ place }},
  when_told: Só quando uma carta ou outra regra permitir.
cards:
  question_cards: Cartas de pergunta
  questions: >-
    Outro jogador pega a carta de cima e lê a pergunta. Quem está com o gabarito diz se você acertou. Depois, a carta
    vai para baixo do monte. {{ "Se a regra não disser outra coisa, seu peão fica onde está, quer você acerte, quer
    erre." if bare }}
  question_squares: Perguntas no tabuleiro
  in_squares: >-
    Ao cair numa pergunta, responda em voz alta. Os outros conferem, e a última palavra é de quem está com o gabarito.
    Acertando ou errando, seu peão fica onde está.
  deck: Pegue a carta de cima, faça o que ela diz e embaralhe-a de volta no monte.
  blank: sem efeito
  kinds: '{{ "A carta" if n == 1 else "As " ~ n ~ " cartas" }}: {{ kinds | join("; ") }}.'
  words: faça o que ela diz
  only_words: Seu peão fica onde está.
  any_topic: Quando não houver tema indicado, escolha qualquer monte{{ ", mas sem ganhar medalha" if badges }}.
paying:
  bank: >-
    {{ "Se a regra não disser a quem pagar, o pagamento" if others else "Todo pagamento" }} vai para {{ "a reserva" if
    supply else "o banco" }}.
  pot: '{{ "Se a regra não disser a quem pagar, o pagamento" if others else "Todo pagamento" }} vai para o pote.'
  short: Se não tiver o bastante, pague o que tiver e continue jogando.
  endless: >-
    {{ "A reserva nunca acaba" if supply else "O banco nunca fica vazio" }}: se preciso, usem feijões ou botões.
  no_score: O número de {{ names | all }} não decide quem vence.
win:
  first: Vence quem chegar primeiro à casa {{ n }}.
  also: Também vence quem chegar primeiro à casa {{ n }}.
  reach: Não é preciso tirar o número exato.
  exact: 'É preciso tirar o número exato: se tirar mais, fique onde está.'
  bounce: 'É preciso tirar o número exato: se chegar à casa {{ n }} com pontos sobrando, ande o resto para trás.'
  amount: Quem juntar {{ amount }} primeiro vence na hora{{ ", mesmo na vez de outro jogador" if others }}.
  laps: Vence quem completar {{ n | count("volta", "voltas") }} primeiro.
  laps_several: >-
    Vence quem primeiro completar {{ n | count("volta", "voltas") }} com cada um dos seus peões. O peão que terminar já
    chegou e sai da trilha.
  lap: >-
    A volta se completa quando você percorre a trilha toda e alcança ou ultrapassa a casa {{ n }}. {% if markers %}A
    cada volta, pegue um marcador.{% endif %}
  pot: Quem vence leva o pote.
  stalemate_release: Se todos ficarem presos e ninguém puder vir ao resgate, todos são soltos sem pagar nada.
  stalemate_draw: Se todos ficarem presos e ninguém puder vir ao resgate, o jogo termina empatado.
  stalemate_wait: Se todos ficarem presos e ninguém puder vir ao resgate, o jogo não tem como continuar.
  bounce_acts: A casa em que cair vale normalmente.
  put: Também vence o peão que for mandado para a casa {{ n }} num encontro.
  put_several: O peão que for mandado para a casa {{ n }} num encontro também chegou.
  home: >-
    {{ "Também vence" if also else "Vence" }} quem primeiro levar {{ "o seu peão" if n == 1 else "os dois peões" if n ==
    2 else "os " ~ n ~ " peões" }} à chegada.
  home_is: A chegada é a casa {{ n }}.
  stays_home: Peão que chegou não sai mais.
  home_reach: Não é preciso tirar o número exato para chegar.
  home_exact: 'Para chegar, é preciso tirar o número exato: o peão que passaria do fim não pode andar.'
  home_bounce: >-
    Para chegar, é preciso tirar o número exato: se sobrarem pontos no fim do percurso, o peão anda o resto para trás.
  topics: Quem primeiro juntar as {{ "duas" if n == 2 else n }} medalhas vence na hora.
  topics_are: Você precisa de {{ topics | all }}. Ninguém ganha a mesma medalha duas vezes.
time:
  label: Acabou o tempo!
  round: >-
    Depois de {{ n | count("minuto", "minutos") }}, terminem a rodada, para que todos tenham jogado o mesmo número de
    vezes.
  furthest: Vence quem estiver mais à frente.
  nearest: Vence quem estiver a menos casas da chegada.
  most: Vence quem tiver mais {{ name }}.
  laps: Vence quem tiver mais voltas ou, em caso de empate, quem estiver mais perto de completar a seguinte.
  tie: Quem empatar divide a vitória.
  home: Vence quem tiver mais peões na chegada ou, em caso de empate, quem tiver menos casas a percorrer no total.
  badges: Vence quem tiver mais medalhas.
mixes:
  some: As chances são quase iguais com {{ mixes | any }}.
  all: >-
    As chances são quase iguais, seja qual for a divisão das trilhas{{
    " (com até " ~ most ~ " jogadores)" if most }}.
  none: Em trilhas diferentes, um dos lados leva vantagem. Para um jogo equilibrado, joguem todos na mesma trilha.
  equal: Para um jogo equilibrado, joguem com o mesmo número de {{ sides[0] }} e de {{ sides[1] }}.
  table: >-
    {{ "Outras combinações justas" if also else "Combinações justas" }} ({{ sides | join(" + ") }}): {{ mixes | all }}.
  others: '{{ "Em algumas das outras" if more else "Nas outras" }} combinações, um dos lados leva vantagem.'
rulings: Nestes casos, há mais de um jeito de jogar. Nós combinamos assim.
changes:
  intro: >-
    Esta é uma variante {{ "do jogo original" if same else "de “" ~ title ~ "”" }}. {{ "As regras novas e as alteradas
    estão marcadas." if marks }}
  players: O jogo original é para {{ low ~ " a " if low < high }}{{ high | count("jogador", "jogadores") }}.
  length: A trilha tem {{ n }} casas em vez de {{ before }}.
  plain: >-
    {% if numbers | length == 1 %}A casa {{ numbers[0] }} ({{ name }}) agora é uma casa normal.{% else %}As casas {{
    numbers | numbers }} ({{ name }}) agora são casas normais.{% endif %}
  gone: 'Não vale mais: “{{ rule }}”'
  new: novo
  changed: mudou
  before: 'Antes: {{ rule }}'
joker_limits: >-
  {{ "Quando uma regra pede um certo número, o curinga não entra na conta." if named }} {{ "Com o peão preso, você não
  pode usar curingas." if stuck }}
laps:
  loses_lap: Se recuar para antes da casa {{ n }}, você perde essa volta.
  put_loses_lap: O peão que for trocado ou mandado para antes da casa {{ n }} perde uma volta.
  owes_lap: Se não tiver volta a perder, não conta a próxima vez que você alcançar ou ultrapassar a casa {{ n }}.
  put_gains_lap: >-
    O peão que for trocado ou mandado para a frente, até a casa {{ n }} ou além dela, ganha uma volta e pode vencer
    assim.
  jumps_back: Um salto para um número menor é um recuo e não completa volta.
  start_keeps_laps: Quem retorna ao início mantém as voltas que já deu.
way:
  ring: >-
    A sua casa de saída é a da sua cor, ao lado do seu início. Dali, siga em sentido horário pelo circuito, que é de
    todos, e depois {{ "suba pela reta final da sua cor até a chegada" if lane else "entre na sua chegada" }}. Nenhum
    outro jogador pode entrar na sua {{ "reta final" if lane else "chegada" }}.
  stretches: >-
    Do início até a chegada, você passa por {{ stretches | join(", depois por ") }}. Só nas casas compartilhadas é
    possível encontrar outro jogador.
  own: '{{ n | count("casa só sua", "casas só suas") }}'
  shared: '{{ n | count("casa compartilhada", "casas compartilhadas") }}'
  counting: 'Quando as regras derem o número de uma casa, conte pelo seu próprio percurso: a sua casa de saída é a 1.'
  home_squares: >-
    A sua chegada {{ "é a última casa" if n == 1 else "são as " ~ n ~ " últimas casas" }} do percurso. Em cada uma só
    cabe um peão. Ali os peões ainda podem avançar e ultrapassar uns aos outros.
  own_specials: Uma casa especial com o símbolo de um jogador só vale para ele.
paths:
  by_choice: >-
    {{ "No" if fork == "início" else "Na" }} {{ fork }}, você escolhe se entra neste desvio, {{ "mas só no meio de um
    movimento" if passing else "mesmo no meio de um movimento" }}.
  by_landing: >-
    Se você estiver {{ "no" if fork == "início" else "na" }} {{ fork }} e avançar dali, tem de entrar neste desvio{{ "
    ou em " ~ others | any if others }}. Quem está só de passagem não pode entrar.
  leads: Ele tem {{ n | count("casa", "casas") }} e desemboca {{ "no" if join == "início" else "na" }} {{ join }}.
  compared: >-
    {{ n | plural("É", "São") }} {{ n | count("passo", "passos") }} a {{ "menos" if shorter else "mais" }} do que
    seguindo em frente.
  square: casa {{ n }}
  start: início
  back_on_path: Para voltar dentro de um desvio, siga por ele até a bifurcação e continue voltando dali.
  back_at_join: Ao voltar, nunca entre num desvio pelo fim dele, mesmo que tenha vindo por ali.
  way_closed: Não vale escolher um caminho em que você passaria da chegada.
  dice: Num desvio, use os mesmos dados que na bifurcação.
  choose_later: Se parar bem na bifurcação, escolha ao sair dela, depois de ver o que tirou.
obstacles:
  label_own: Seus próprios peões.
  label_blockade: Barreiras.
  label_protected: Casas protegidas.
  label_passing: Ultrapassagem.
  passing: >-
    Você pode passar por qualquer peão{{ " que não esteja numa barreira" if blockade }}. A casa dele conta como um
    passo, igual às outras.
  own_share: Vários deles podem ficar na mesma casa{{ ", menos na chegada" if home }}.
  own_block: >-
    Você não pode parar numa casa ocupada por outro peão seu. Só cabem vários no início{{ " e na chegada" if not home
    }}.
  blockade: >-
    {{ n }} ou mais peões do mesmo jogador numa casa formam uma barreira{{ ", menos no início" if start }}. Só o dono
    pode cair nela ou passar por ela.
  protected: >-
    Um peão fica protegido {{ places | all }}: enquanto ele estiver ali, nenhum outro jogador pode cair nessa casa.
  stay: Se for parar ali, fique onde estava.
