name: Kansen
playable: Dit spel is speelbaar.
unplayable: "Dit spel is zo niet speelbaar: ‘boardgen check’ zegt waarom."
minutes: '{{ n }} min'
map:
  title: Waar de pionnen landen
  note: Hoe vaak een zet op elk vakje eindigt, met {{ table }}
  never: nooit
  most: '{{ n | decimal(1) }} keer per spel'
lengths:
  title: Hoe lang het duurt
  note: De helft eindigt binnen {{ median }} beurten, negen op de tien binnen {{ most }}
  endless: Geen enkel spel eindigt
  axis: 'Beurten in totaal, met {{ table }}{{ " (gestreept: het origineel)" if base }}'
seats:
  by_seat: Op speelvolgorde.
  by_track: Per baan.
  title: Wie wint
  exact: De kansen zijn exact.
  sampled: '{{ "* " if exact }}Gesimuleerd, tot op {{ margin | decimal(1) }} procentpunt nauwkeurig.'
  share: '{{ (share * 100) | decimal(1) ~ "%" if fine else share | percent }}'
  together: Iedereen of niemand.
  shared: Er kunnen meer winnaars zijn.
  lost: verloren
  draw: gelijk
  endless: eindeloos
changes:
  title: Vergeleken met ‘{{ base }}’
  note: Het origineel → deze versie
  time: Speelduur
  turns: Beurten (mediaan)
  first: Startspeler wint
  all: Iedereen wint
  undecided: Geen winnaar
feel:
  title: Hoe het speelt
  note: 'Met {{ table }}{{ " (het origineel → deze versie)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Wisselingen aan kop per spel
  comeback: Spellen gewonnen door wie halverwege laatste staat
  waiting: Beurten waarin je alleen wacht
  long_wait: Spellen waarin iemand vijf beurten achter elkaar wacht
