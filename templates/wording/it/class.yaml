group: Gruppo {{ n }}
groups: Gruppi {{ first }}–{{ last }}
mark: G{{ n }}
version: Versione {{ letter }}
sheet: Per l’insegnante
sized: '{{ n | count("gruppo", "gruppi") }} da {{ size }}'
figure:
  pupils: '{{ n | plural("alunno", "alunni") }}'
  groups: '{{ n | plural("gruppo", "gruppi") }}'
  sheets: fogli di carta
  minutes: minuti a partita, in media
print:
  title: Da stampare
  one_sided: Stampi questo file una volta, solo fronte e a dimensioni reali (100%). Con questa pagina sono {{ n }} fogli.
  two_sided: Stampi questo file una volta, fronte-retro (lato lungo) e a dimensioni reali (100%). Con questa pagina sono {{ n }} fogli. Il retro di tabelloni e pezzi resta bianco.
  collated: I fogli escono gruppo per gruppo. Fogli, carte e pezzi riportano il gruppo (G1, G2…), così nulla va perso.
  answers: 'Stampi answers.pdf per sé: le soluzioni non sono in questo file.'
cut:
  title: Da ritagliare
  shared: 'I gruppi condividono i fogli dei pezzi: li divida lungo la linea lunga prima di distribuirli.'
  pieces: 'A un gruppo da {{ size }} servono: {{ pieces | all }}.'
  stack: 'Le linee continue si tagliano, quelle tratteggiate si piegano. I fogli uguali hanno gli stessi tagli: con la taglierina si tagliano insieme.'
  tiles: Ogni tabellone è fatto di {{ n }} fogli da rifilare e incollare.
bring:
  title: Da portare
  tools: Forbici, colla e una busta per ogni gruppo.
  dice: 'Se possibile, {{ n | count("dado normale", "dadi normali") }}: si risparmia il tempo del montaggio.'
  clips: Una matita e una graffetta per ogni ruota.
play:
  title: Giocare
  groups: Formi {{ groups | all }}.
  time: Una partita dura circa {{ n | count("minuto", "minuti") }}, ritaglio escluso.
  limit: Fermi il gioco dopo {{ n | count("minuto", "minuti") }}. Le regole dicono chi vince in quel caso.
  versions: Le domande sono in {{ n }} ordini diversi. Metta vicini gruppi con versioni diverse; ogni versione ha le sue soluzioni.
table:
  group: Gruppo
  pupils: Alunni
  version: Versione
  pages: Pagine
  names: Nomi
