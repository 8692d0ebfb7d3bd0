group: Group {{ n }}
groups: Groups {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
sheet: For the teacher
sized: '{{ n | count("group", "groups") }} of {{ size }}'
figure:
  pupils: '{{ n | plural("pupil", "pupils") }}'
  groups: '{{ n | plural("group", "groups") }}'
  sheets: sheets of paper
  minutes: minutes a game, on average
print:
  title: Print
  one_sided: Print this file once, on one side only and at actual size (100%). With this page, that is {{ n }} sheets.
  two_sided: Print this file once, on both sides (flip on the long edge) and at actual size (100%). With this page, that is {{ n }} sheets. Boards and pieces keep an empty back.
  collated: The sheets come out group by group. Sheets, cards and pieces show their group (G1, G2, …), so strays find their way home.
  answers: 'Print answers.pdf for yourself: the answers are not in this file.'
cut:
  title: Cut
  shared: 'Groups share the sheets of pieces: cut these apart along the long line before you hand them out.'
  pieces: A group of {{ size }} needs {{ pieces | all }}.
  stack: >-
    Cut along solid lines and fold along dashed ones. Sheets of one kind are cut in the same places, so a guillotine can
    take the whole stack.
  tiles: Each board is {{ n }} sheets, to trim and glue together.
bring:
  title: Bring
  tools: Scissors, a glue stick and an envelope for each group.
  dice: '{{ n | count("ordinary die", "ordinary dice") }}, if you can, to save folding paper ones.'
  clips: A pencil and a paper clip for each spinner.
play:
  title: Play
  groups: Make {{ groups | all }}.
  time: A game takes about {{ n | count("minute", "minutes") }}, without the cutting out.
  limit: Call time after {{ n | count("minute", "minutes") }}. The rule sheet says who wins then.
  versions: The questions come in {{ n }} orders. Seat groups with different versions next to each other; each version has its own key.
table:
  group: Group
  pupils: Pupils
  version: Version
  pages: Pages
  names: Names
