# Model-written.
play:
  view: Uitproberen
  who: Wie spelen er mee?
  player: Speler {number}
  team: Team {number}
  person: Mens
  a_team: Team
  computer: Computer
  played_by: "{who}: gespeeld door"
  track: "{who}: baan"
  remove: "{who}: weghalen"
  other_pawn: Een andere pion nemen
  add: Speler toevoegen
  teams: In teams spelen
  members: Typ of plak alle namen. Ze worden verdeeld en zijn in hun team om de beurt.
  own_dice: We gooien zelf en voeren de uitkomst in
  language: Taal van het spel
  start: Spel beginnen
  really: Dit potje stoppen?
  play_on: Verder spelen
  again: Nog een keer
  other_players: Spelers wijzigen
  see_board: Het bord bekijken
  over: Het spel is uit
  story: Wat er is gebeurd
  picture: Een plaatje
  pot: Pot
  jokers: "Jokers: {values}"
  home: "{count} van {all} thuis"
  lap: Ronde {count} van {all}
  right_answers: "Goede antwoorden: {count}"
  misses: {one: Slaat een beurt over, other: "Slaat {count} beurten over"}
  stuck: Zit vast
  steps_left: {one: "nog {count} stap", other: "nog {count} stappen"}
  mistakes: Er zit een fout in het spel, dus je kunt het nog niet spelen.
  mend: Naar de fout
  changed: Je hebt het spel veranderd. Dit potje volgt nog de oude regels.
  restart: Opnieuw beginnen met de wijzigingen
  gone: Dat potje is er niet meer. Begin een nieuw potje.
  no_voice: Deze computer heeft geen stem voor de taal van het spel. Je kunt er een toevoegen in de spraakinstellingen. Online stemmen worden niet gebruikt.
  tool:
    undo: Zet terugnemen
    pause: De computer pauzeren
    voice: Voorlezen
    zoom: Inzoomen en de pion volgen
    screen: Volledig scherm
    leave: Nieuw spel
  pace: {name: Snelheid, slow: Langzaam, usual: Normaal, fast: Snel, instant: Meteen}
  throw: {dice: Gooien, spinner: Draaien, cards: Kaart pakken, sticks: Stokjes gooien}
  ask:
    own_dice: Wat is het geworden?
    joker: Je mag eerst een joker leggen.
    pawn: Welke pion zet je?
    way: Welke kant op?
    offer: Wil je dit?
    bets: "Kies, als je wilt, een vakje om op in te zetten. Dat kost {cost}."
    take_bets: Je mag je inzet terughalen.
    question: Zeg eerst je antwoord.
    choose: Kies je antwoord.
    judge: Was het antwoord goed?
    speak: Jij hebt het woord.
    right: Goed!
    wrong: Deze keer niet.
  option:
    joker: Joker +{value}
    straight: Rechtdoor
    "yes": Ja
    "no": Nee, bedankt
    take_bet: Terughalen van {square}
    done: Klaar
    draw: "Kaart pakken: {name}"
    reveal: Antwoord tonen
    right: Goed
    wrong: Fout
    "on": Verder

tune:
  make_it: "Het spel bijstellen:"
  wish: {shorter: Korter, longer: Langer, fairer: Eerlijker, easier: Makkelijker, harder: Moeilijker, less_waiting: Minder wachten}
  title:
    shorter: Een korter spel
    longer: Een langer spel
    fairer: Een eerlijker spel
    easier: Een makkelijker spel
    harder: Een moeilijker spel
    less_waiting: Een spel met minder wachten
  target: Gewenste duur in minuten
  players: Spelers
  searching: Wijzigingen worden uitgeprobeerd, elk in duizenden potjes…
  cancel: Annuleren
  found: Elk van deze manieren werkt.
  nearest: Geen enkele poging haalt het helemaal. Dit komt het dichtst in de buurt.
  nothing: Geen van de geprobeerde wijzigingen helpt.
  met: Het spel is al zo, dus er hoeft niets te veranderen.
  mistakes: Verbeter eerst dit.
  now: Nu
  then: Daarna
  minutes: Minuten
  wins: "Winst: {who}"
  together: Iedereen wint
  waiting: Beurten met wachten
  squares: "Vakjes die veranderen of leeg worden: {squares}."
  moved: Eigen plaatjes en teksten voorbij de nieuwe finish verhuizen naar lege vakjes.
  apply: Toepassen
  applied: "Gewijzigd: {changes}."
  undo: Ongedaan maken
  outdated: Het spel is intussen veranderd, dus er is niets toegepast. Probeer het opnieuw.

print:
  open: Afdrukken…
  title: Het spel afdrukken
  download: Downloaden
  download_anyway: Toch downloaden
  done: "{name} staat bij je downloads. Open het om af te drukken."
  reset: Terug naar de gewone instellingen
  drawing: De vellen worden getekend…
  mistakes: Er zit een fout in het spel, dus je kunt het nog niet afdrukken.
  unplayable: Dit spel is niet speelbaar.
  no_answer: De vellen konden niet worden getekend.
  quoted: ‘{words}’
  pages: {one: "{count} pagina", other: "{count} pagina’s"}
  groups: {one: "{count} groep van {size}", other: "{count} groepen van {size}"}
  in_time: "{share} van de groepen is op tijd klaar."
  squares: De vakjes zijn {size} mm breed.
  actual_size: Druk af op 100% (ware grootte).
  two_sided: Druk af op 100% (ware grootte), dubbelzijdig, omgeslagen over de lange zijde.
  answers_apart: Het antwoordblad is een apart bestand. Klik er hierboven op.
  singly: Klik op een onderdeel om alleen dat te downloaden.
  only: "Alleen downloaden: {name}"
  section: {paper: Papier en inkt, present: Als cadeau, class: Voor een klas, more: Meer}
  document:
    kit: Het hele spel
    class: Klassenset
    board: Bord
    rules: Spelregels
    tokens: Spelmateriaal
    cards: Kaarten
    answers: Antwoordblad
    box: Doos
    envelope: Envelop
    certificate: Oorkonde
  option:
    paper: {label: Papier, letter: US Letter, legal: US Legal, tabloid: Tabloid, other: Ander formaat}
    sheets: {label: Vellen voor het bord, help: Meer vellen geven een groter bord.}
    ink: {label: Inkt, color: Volle kleur, saver: Inkt besparen, outline: Alleen zwarte lijnen}
    language: {label: Taal, own: Die van het spel}
    backs: {label: Dubbelzijdig afdrukken, help: De kaarten krijgen een achterkant.}
    large_print: {label: Grote letters, help: "Makkelijker te lezen, op meer vellen."}
    box: {label: Doos, help: "Om te vouwen, met deksel. Het spelmateriaal past erin."}
    envelope: {label: Envelop, help: Het spelmateriaal ligt er plat in.}
    certificate: {label: Oorkonde voor de winnaar}
    pupils: {label: Leerlingen, help: Elke groep krijgt een spel.}
    group_size: {label: Leerlingen per groep, help: "Indien leeg: ongeveer vier."}
    minutes: {label: Speeltijd in minuten, help: Voegt een regel toe voor als de tijd om is.}
    versions: {label: Versies, help: Elke versie heeft de vragen in een andere volgorde.}
    levels: {label: Niveaus, in_turn: Om de beurt één per groep, mixed: Alles door elkaar, only: "Alleen niveau {level}", other: Per groep opgeven}
    group_keys: {label: Een antwoordblad voor elke groep}
    shared_rules: {label: Eén blad met spelregels voor de hele klas}
    formats: {label: Soorten bestand, help: Met SVG of PNG krijg je alle bestanden in één zip.}
    seed: {label: Schudgetal, help: Een ander getal schudt de vragen anders.}
    bleed: {label: Voor een drukkerij, help: Met afloop en snijtekens. Het bord blijft uit één stuk.}
    one_page: {label: De spelregels op één pagina houden}
    blank: {label: Blanco spel, help: "Alleen de baan en de dobbelstenen, om op papier een spel te bedenken."}
