thing:
  cards: a carta de cima{{ (" do monte " if piles | length == 1 else " dos montes ") ~ piles | all if piles }}
  flat_sticks: '{{ "um palito" if n == 1 else n ~ " palitos" if some else "os palitos" }}'
  long_stick: '{{ "o bastão" if n == 1 else n ~ " bastões" }}{{ " com " ~ faces if faces }}'
use:
  dice: jogue {{ thing }}
  spinner: gire {{ thing }}
  cards: vire {{ thing }}
  sticks: jogue {{ thing }}
turn:
  numbers: >-
    {{ use | cap }} e{{ ", com um dos seus peões," if several }} avance o número de casas que tirou{{ ", mais o curinga,
    se houver" if jokers }}.
  words: '{{ use | cap }} e ande {{ "com um dos seus peões " if several }}como explicado em “{{ heading }}”.'
  from: A partir da casa {{ n }}, {{ use }}.
  added: Some os números.
  marks: Cada lado marcado virado para cima vale 1.
  table: 'Conte os lados marcados virados para cima: {{ falls | join(", ") }}.'
  card_is_throw: Virar uma dessas cartas conta como uma jogada.
pile:
  always: Depois, embaralhe a carta de volta no monte.
  when_empty: Deixe a carta de lado. Quando o monte acabar, embaralhe todas de novo.
  deck: Pegue a carta de cima e faça o que ela diz.
faces:
  heading: Para onde ir
  label_number: Um número
  label_times: '{{ "Cor dupla" if n == 2 else "Cor " ~ n ~ " vezes" }}'
  number: Avance esse número de casas.
  color: >-
    Avance até a próxima casa dessa cor{{ " e, de lá, até a seguinte" if n == 2 else ", " ~ n ~ " vezes seguidas" if n >
    2 }}.
  last_counts: Só vale a casa onde você parar.
  none_left: Se {{ "não houver casas suficientes" if n > 1 else "não houver mais nenhuma" }}, vá {{ to }}.
  none_left_exact: Se {{ "não houver casas suficientes" if n > 1 else "não houver mais nenhuma" }}, fique onde está.
  picture: >-
    Vá direto para a casa com {{ "essa figura" if pictured else "esse nome" }}{{ ", mesmo que tenha de voltar" if back
    }}.
  namesakes: Se houver várias, vá para a próxima à sua frente ou, na falta dela, para a última da trilha.
  rival: '{{ rival | cap }} avança uma casa, e o seu peão fica onde está.'
  rival_throw: Mas, se você tirar {{ throw }}, {{ rival }} avança uma casa, e o seu peão fica onde está.
name:
  times: '{{ color ~ " duplo" if n == 2 else n ~ " × " ~ color }}'
  picture: “{{ name }}”
  rival: '{{ name or "o rival" }}'
  rival_object: '{{ name or "o rival" }}'
  finish: Chegada
  counted: '{{ n }} (conte a partir do início)'
place:
  named: '{{ {"the": "a", "to": "para a", "on": "na"}[how] }} casa “{{ name }}”'
  finish: '{{ {"the": "a", "to": "para a", "on": "na"}[how] }} chegada'
  start: '{{ {"the": "o", "to": "para o", "on": "no"}[how] }} início'
  any: >-
    {{ {"the": "uma", "to": "para uma" if color else "para outra", "on": "numa"}[how] }} casa{{ " " ~ color[1] if color
    }}
  next: >-
    para a {{ "próxima" if n == 1 else "segunda" if n == 2 else n ~ "ª" }} casa {{ color[1] if color else "dessa cor"
    }}{{ " à frente" if n > 1 }}
do:
  go: '{{ {"on": "avance", "back": "volte", "to": "vá direto"}[way] }} {{ to }}'
  follow: siga o caminho desenhado a partir daqui{{ ", que leva para trás" if back }}
  again: '{{ "volte" if back else "avance" }} de novo pela mesma cor'
  rival_moves: >-
    faça {{ rival }} {{ "voltar" if back else "avançar" }} {{ n | count("casa", "casas") }}{{ " (no máximo até onde
    começou)" if back }}
brief:
  rival_moves: '{{ rival }} {{ "volta" if back else "avança" }} {{ n | count("casa", "casas") }}'
again:
  color: Se tirou uma cor, ande de novo por essa cor.
  picture: Se tirou uma figura, fique aqui.
setup:
  pieces: >-
    Abram o tabuleiro. Cada jogador {{ "escolhe um peão e o coloca" if n == 1 else "pega " ~ n ~ " peões iguais e os
    coloca" }} no início.
  rival: Coloquem {{ rival }} no início da trilha pequena.
head_start:
  ahead: >-
    {{ "Quem joga em " ~ (seats | join("º ou ")) ~ "º lugar" if seats else "O jogador mais novo" }} começa {{ n |
    count("casa", "casas") }} à frente{{ ", com um dos peões" if several }}.
  larger: Entre duas vantagens, só vale a maior.
  idle: A casa em que você começa não tem efeito.
  marked: O tabuleiro mostra onde.
aim:
  first: Alcançar {{ goal }} antes dos outros.
  together: Levar todo mundo {{ to }}{{ " antes que " ~ rival ~ " chegue ao fim da trilha pequena" if rival }}.
win:
  first: '{{ "Também vence" if also else "Vence" }} quem alcançar primeiro {{ goal }}.'
  together: Vocês vencem juntos quando todos os peões alcançarem {{ goal }}.
  out_of_play: O peão que chegou sai do jogo e não atrapalha ninguém.
  sits_out: >-
    Quando {{ "todos os seus peões chegarem" if several else "chegar" }}, você não joga mais: torça pelos outros!
  lost: Se {{ rival }} chegar antes à última casa da trilha pequena, todos perdem juntos.
  finish_round: >-
    Depois, terminem a rodada, para que todos joguem o mesmo número de vezes. Quem chegar até lá divide a vitória{{ " e,
    nesse caso, ninguém leva o pote" if pot }}.
time:
  together: '{{ "Se " ~ rival ~ " ainda estiver a caminho, todos vencem." if rival else "Vocês venceram juntos." }}'
play:
  moves: vai {{ to }}.
  finished: chegou!
  rival: >-
    {{ rival | cap }} {{ "volta" if back else "avança" }} {{ n | count("casa", "casas") }}{{ " e fica a " ~ left ~ " do
    fim" if left }}.
  rival_stays: '{{ rival | cap }} continua no início.'
  reshuffled: O monte {{ "“" ~ deck ~ "” " if deck }}acabou e é embaralhado de novo.
  lost: '{{ rival | cap }} chegou primeiro, e todos perdem juntos.'
  all_won: Todos vencem juntos!
  shared_win: '{{ players | all }} dividem a vitória!'
color:
  red: vermelho, vermelha
  orange: laranja, laranja
  yellow: amarelo, amarela
  green: verde, verde
  blue: azul, azul
  purple: roxo, roxa
  pink: rosa, rosa
  brown: marrom, marrom
  black: preto, preta
  white: branco, branca
  grey: cinza, cinza
