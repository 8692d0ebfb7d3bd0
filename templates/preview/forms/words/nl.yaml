# Model-written, from en.yaml.
key:
  any:
    standalone: Afdrukken als zelfstandig spel
    title: Titel
    subtitle: Ondertitel of opdracht
    summary: Het spel in één regel
    story: Verhaal
    notes: Eigen alinea’s
    ages: Leeftijd
    language: Taal van het afgedrukte spel
    players: Aantal spelers
    wording: Bestanden met eigen formuleringen
    who_starts: Wie begint
    seconds: Hoe lang alles duurt
    length: Aantal vakjes
    start: De pionnen beginnen op vakje
    finish: Een worp voorbij de finish
    dice: Dobbelstenen
    dice_from: Andere dobbelstenen vanaf een vakje
    play_with: Spelen met
    paint: De vakjes om en om kleuren
    numbers: Nummers van de vakjes tonen
    chain: Als een vakje een pion naar een ander speciaal vakje stuurt
    meet: Op een andere pion komen
    safe: Veilige vakjes
    safe_start: De start is veilig
    enter_on: Worpen om de start te verlaten
    first_throw: Bijzondere openingsworpen
    from_start: Bijzondere worpen vanaf de start
    throws: Bijzondere worpen
    jokers: Jokers per speler
    bets: Inzetten
    squares: Vakjes
    paths: Zijpaden
    pieces_each: Pionnen per speler
    shared: Vakjes die iedereen gebruikt
    own_pieces: Pionnen van dezelfde speler
    blockade: Pionnen voor een blokkade
    protected: Beschermde vakjes
    home: Thuisvakjes
    enter_tries: Pogingen om de start te verlaten
    layout: Vorm van de baan
    columns: Vakjes per rij
    title_at: Plaats van de titel
    pawns: Pionnen
    win: Hoe je wint
    rival: De tegenstander
    head_start: Voorsprong
    finish_round: De laatste ronde uitspelen
    reshuffle: De kaarten schudden
    stalemate: Als iedereen vastzit
    counters: Fiches om te betalen en te winnen
    pot: Betalingen gaan in een pot voor de winnaar
    joker_pile: Jokers van de bank
    decks: Stapels kanskaarten
    questions: Vragen
    maths: Breuken en machten afdrukken als in een schoolboek
    encoding: Codering van de lijst
    print_answers: De antwoorden afdrukken
    repeat_questions: Vragen herhalen tot het bord vol is
    card_size: Formaat van de kaarten
    rulings: Regelafspraken
    tracks: Banen
    crossings: Kruisingen
    theme: Thema
    font: Lettertype
    title_font: Lettertype voor titels
    colors: Kleuren van het thema
    centre: Afbeelding in het midden
    background: Achtergrondafbeelding
    fill_squares: Afbeeldingen vullen hun vakje
    name: Naam
    icon: Afbeelding
    picture: Afbeelding
    color: Kleur
    text: Tekst
    pay: Fiches betalen
    gain: Fiches winnen
    take_pot: De pot pakken
    gain_joker: Jokers pakken
    miss_turns: Beurten overslaan
    roll_again: Nog eens gooien
    rival_moves: De tegenstander loopt
    may_take_bets: Inzetten terugnemen
    may_bet: Een inzet plaatsen
    go_to: Naar een vakje springen
    move: Vooruit of terug gaan
    move_again: Dezelfde worp nog eens lopen
    swap_with: Van plaats ruilen
    draw: Een kaart trekken
    trap: Hier vast komen te zitten
    optional: De speler mag weigeren
    if_alone: Alleen als je hier alleen staat
    ask: Een vraag beantwoorden
    sent_by: Als een vakje je hierheen stuurt
    passing: Bij het passeren
    stop: Iedereen moet hier stoppen
    topic: Onderwerp
    level: Niveau
    for: Wie op deze baan speelt
    for_one: Hetzelfde in het enkelvoud
  seconds:
    throw: Seconden per worp
    waiting: Seconden per overgeslagen beurt
    question: Seconden per vraag
    card: Seconden per kaart
    choice: Seconden per keuze
  meeting:
    they: De pion die er al stond
    mover: De pion die erbij komt
  square:
    text: Tekst in het vakje
    story: Verhaal voor de spelregels
    chain: Het volgende vakje
  effects:
    chain: Het volgende vakje
  answer:
    chain: Het volgende vakje
  card:
    chain: Het volgende vakje
    copies: Exemplaren van deze kaart
  may_bet:
    free: Gratis inzetten
    fee: Kosten van elke volgende inzet
  ask:
    right: Na een goed antwoord
    wrong: Na een fout antwoord
  throw:
    in_a_row: Meerdere keren achter elkaar
  bets:
    stake: Inzet
    collects: Wat een inzet oplevert
  trap:
    rescue: Vrij als er een andere pion komt
    rescuer: De redder
    rescued: De bevrijde pion
    fee: Kosten van de redding
    turns: Vrij na zoveel beurten
    throw: Vrij bij een worp van
  path:
    from: Slaat af bij vakje
    to: Leidt naar vakje
    take: Wie het neemt
  shared:
    ring: Vakjes in de ring
    corners: Hoeken
  rival:
    length: Stappen tot iedereen verliest
    moves_on_throw: Loopt bij een worp van
  counter:
    start: Iedereen begint met
    plural: Naam in het meervoud
    total: Hoeveel afdrukken
  deck:
    cards: Kaarten
  made_questions:
    sums: Soorten sommen
    up_to: Getallen tot en met
    numbers: Getallen om mee te rekenen
    tables: Tafels
    denominators: Noemers
    missing: Naar een ontbrekend getal vragen
    negative: Uitkomsten onder nul toestaan
    remainders: Delen met rest toestaan
    clock: Klokkijken
    count: Hoeveel
    seed: Nummer van de reeks
    words: Woorden die een plaatje krijgen
    show: Tonen
    language: Taal van de woorden
  question:
    question: Vraag
    answer: Antwoord
    choices: Keuzes
  ruling:
    about: Berust op
  crossing:
    at: Waar de banen kruisen
    safe: Er gebeurt niets als pionnen elkaar hier treffen
    meet: Als pionnen van verschillende banen elkaar treffen
help:
  standalone: De spelregels vermelden dan niet wat er anders is dan in het spel waarmee je begon.
  ages: Bijvoorbeeld 5-10 of 6+.
  notes: Voor de spelregels. Ze veranderen niets aan het spel zelf.
  text: Die wordt alleen afgedrukt en verplaatst nooit een pion.
  start: 0 ligt vóór vakje 1.
  safe: Bijvoorbeeld 8, 16, 24. Er gebeurt niets als pionnen elkaar daar treffen.
  protected: Bijvoorbeeld 4, 8. Daar mag niemand op de pion van een ander komen.
  home: Bijvoorbeeld 41-44. Op elk moet één pion komen.
  enter_on: Bijvoorbeeld 6, of 1, 6.
  throws: Noem een worp zoals 6, 3+6 of doubles (dubbel) en zeg wat erop volgt.
  first_throw: Noem een worp zoals 6 of 3+6 en zeg wat die doet in de eerste beurt van een speler.
  from_start: Noem een worp zoals 6 of 3+6 en zeg wat die doet voor een pion op de start.
  jokers: Hun waarden, bijvoorbeeld 2, 2, 3. Je mag er één bij een worp optellen.
  joker_pile: Hun waarden van boven naar beneden, bijvoorbeeld 2, 3, 4.
  head_start: Met hoeveel vakjes voorsprong de jongste begint.
  decks: Een vakje gebruikt een stapel met de regel ‘Een kaart trekken’.
  paths: Sleep op het bord van het ene vakje naar het andere om er een te maken.
  card_size: Of een eigen formaat, zoals 63x88mm.
  tables: Bijvoorbeeld 2-10, of 3, 6, 9.
  seed: Een ander nummer geeft andere sommen.
  rival_moves: Zoveel stappen, of terug met een minteken.
  colors: Noem een kleur van het thema, zoals paper, plain of title.
choice:
  who_starts:
    anyone: Wie wil
    youngest: De jongste
    oldest: De oudste
  finish:
    reach: Wint toch
    exact: Wordt niet gespeeld
    bounce: Telt terug vanaf de finish
    loop: Loopt door, want de baan is een ring
  play_with:
    dice: Dobbelstenen
    spinner: Een draaischijf
    cards: Kaarten
    sticks: Stokjes
  chain:
    once: Elk vakje werkt, maar geen enkel twee keer
    always: Elk vakje werkt, het ene na het andere
    never: Dat vakje doet niets
  meet:
    share: Ze blijven er allebei
    block: Mag niet
    swap: Ze ruilen van plaats
    bump: Stuurt die terug naar de start
  own_pieces:
    share: Mogen een vakje delen
    block: Mogen geen vakje delen
  reshuffle:
    always: Na elke kaart
    when_empty: Als de stapel op is
  stalemate:
    release: Iedereen komt vrij
    draw: Het spel eindigt gelijk
    wait: Ze blijven wachten
  print_answers:
    key: Alleen op het antwoordblad
    card: Klein, op elke kaart
    back: Op de achterkant van de kaarten
    fold: Achter een vouw
  card_size:
    small: Klein
    medium: Middel
    large: Groot
    huge: Extra groot
  layout:
    spiral: Spiraal
    grid: Rooster
    winding: Kronkelend
    ring: Ring
    heart: Hart
    star: Ster
    eight: Acht
    tree: Boom
  title_at:
    top: Boven
    bottom: Onder
    left: Links
    right: Rechts
    centre: Midden
    top left: Linksboven
    top right: Rechtsboven
    bottom left: Linksonder
    bottom right: Rechtsonder
  theme:
    antique: Antiek
    birthday: Verjaardag
    fair: Kermis
    meadow: Weide
    mosaic: Mozaïek
    pirates: Piraten
    school: School
    sea: Zee
    space: Ruimte
    winter: Winter
  font:
    legible: Een extra duidelijk lettertype
  title_font:
    legible: Een extra duidelijk lettertype
  color:
    red: Rood
    orange: Oranje
    yellow: Geel
    green: Groen
    blue: Blauw
    purple: Paars
    pink: Roze
    brown: Bruin
  go_to:
    start: De start
    next: Het volgende vakje met deze naam
  move_again:
    forward: Vooruit
    backward: Achteruit
    onward: In dezelfde richting als ervoor
  swap_with:
    leader: Met de koploper
  rescuer:
    held: Zit dan zelf vast
    free: Blijft vrij
  rescued:
    stays: Blijft hier
    swaps: Gaat naar waar de redder vandaan kwam
  take:
    by_choice: Wie dat wil
    by_landing: Wie op de splitsing komt
  sums:
    plus: Optellen
    minus: Aftrekken
    times: Keer
    divide: Delen
    fractions: Breuken
    mixed: Gemengd
  clock:
    hours: Hele uren
    halves: Halve uren
    quarters: Kwartieren
    five minutes: Vijf minuten
    minutes: Elke minuut
  show:
    both: Plaatje en woord
    picture: Alleen het plaatje
