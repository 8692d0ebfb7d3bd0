name: Probabilità
playable: Questo gioco è giocabile.
unplayable: 'Così com’è, questo gioco non è giocabile: «boardgen check» spiega perché.'
minutes: '{{ n }} min'
map:
  title: Dove si fermano le pedine
  note: Quante mosse finiscono su ogni casella, con {{ table }}
  never: mai
  most: '{{ n | decimal(1) }} volte a partita'
lengths:
  title: Quanto dura
  note: Metà delle partite finisce entro {{ median }} turni, nove su dieci entro {{ most }}
  endless: Nessuna partita finisce
  axis: Turni in tutto, con {{ table }}{{ " (tratteggiato, l’originale)" if base }}
seats:
  by_seat: In ordine di turno.
  by_track: Per percorso.
  title: Chi vince
  exact: Le probabilità sono esatte.
  sampled: '{{ "* " if exact }}Simulato, con un margine di {{ margin | decimal(1) }} punti.'
  share: '{{ (share * 100) | decimal(1) ~ "%" if fine else share | percent }}'
  together: Tutti o nessuno.
  shared: Possono vincere in più di uno.
  lost: sconfitta
  draw: pareggio
  endless: senza fine
changes:
  title: Rispetto a «{{ base }}»
  note: L’originale → questa versione
  time: Durata
  turns: Turni (mediana)
  first: Vince chi inizia
  all: Vincono tutti
  undecided: Non vince nessuno
feel:
  title: Com’è giocarci
  note: 'Con {{ table }}{{ " (l’originale → questa versione)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Sorpassi in testa per partita
  comeback: Partite vinte da chi è ultimo a metà gara
  waiting: Turni passati ad aspettare
  long_wait: Partite in cui qualcuno aspetta cinque turni di fila
