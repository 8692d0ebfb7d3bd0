# Fox Wood: a race with forks. The road is long and safe, and the short cuts are risky. Whoever is behind does well
# to take the risk, and whoever is ahead to keep to the road.
#
# Lines that belong to a key are indented under it, and whatever follows a # is a comment. For a house variant:
# `boardgen new mine.yaml --from fox-wood`. Translations are model-written.

# ---- How it is played ----

players: 2-4
ages: 5-10
who_starts: youngest
length: 40           # the last square of the road. Reaching it is enough: no exact throw is needed

paths:               # each leaves the road at `from`, has `length` squares of its own, and comes back at `to`
  wood:
    from: 7
    to: 19
    length: 5
    name: {en: Fox Wood, de: Fuchswald, es: Bosque, fr: Bois du renard, it: Bosco, nl: Vossenbos}
    icon: pine-wood
    color: "#579a52"
    squares:         # a path counts its own squares from 1
      3-5:
        move: -8     # chased back along the path to its fork, and on down the road
        icon: fox
        name: {en: Fox, de: Fuchs, es: Zorro, fr: Renard, it: Volpe, nl: Vos}
        story:
          en: Two eyes gleam in the ferns. Run!
          de: Zwei Augen funkeln im Farn. Nichts wie weg!
          es: Dos ojos brillan entre los helechos. ¡Corre!
          fr: Deux yeux brillent dans les fougères. Sauve qui peut !
          it: Due occhi brillano tra le felci. Scappa!
          nl: Twee ogen glimmen tussen de varens. Rennen!
  marsh:
    from: 23
    to: 35
    length: 5
    name: {en: Marsh, de: Moor, es: Pantano, fr: Marais, it: Palude, nl: Moeras}
    icon: marsh
    color: "#5bb0d5"
    squares:
      2, 4, 5:
        miss_turns: 2
        icon: mud
        name: {en: Mud, de: Matsch, es: Barro, fr: Boue, it: Fango, nl: Modder}
        story:
          en: Squelch! Both feet are stuck.
          de: Platsch! Beide Füße stecken fest.
          es: ¡Chof! Se te hunden las dos patas.
          fr: Splotch ! Te voilà les deux pattes dans la vase.
          it: Ciaf! Hai tutte e due le zampe nel fango.
          nl: Flatsj! Je zit met beide poten vast.

squares:
  10, 15, 28:
    move: 2
    icon: goose
    name: {en: Tailwind, de: Rückenwind, es: Viento a favor, fr: Vent arrière, it: Vento in poppa, nl: Wind mee}
    story:
      en: Spread your wings!
      de: Breite die Flügel aus!
      es: ¡Abre las alas!
      fr: Ouvre grand tes ailes !
      it: Apri le ali!
      nl: Spreid je vleugels!
  32:
    roll_again: 1
    icon: owl
    name: {en: Owl, de: Eule, es: Búho, fr: Chouette, it: Gufo, nl: Uil}
    story:
      en: The owl knows the way, and gladly tells you.
      de: Die Eule kennt den Weg und verrät ihn dir gern.
      es: El búho conoce el camino y te lo enseña.
      fr: La chouette connaît le chemin et te l’indique.
      it: Il gufo conosce la strada e te la indica.
      nl: De uil kent de weg en wijst hem je graag.
  38:
    miss_turns: 1
    icon: sleeper
    name: {en: Nap, de: Nickerchen, es: Siesta, fr: Sieste, it: Pisolino, nl: Dutje}
    story:
      en: So nearly home, and so very tired.
      de: Fast zu Hause, und doch so müde.
      es: Casi en casa, pero qué sueño.
      fr: Presque à la maison, mais quelle fatigue !
      it: Quasi a casa, ma che sonno!
      nl: Bijna thuis, maar o zo moe.
  40:
    icon: goose-family
    name: {en: Home, de: Daheim, es: Casa, fr: Maison, it: Casa, nl: Thuis}

# ---- How it looks and reads. Nothing below changes play ----

layout: winding
pawns: goose
centre: fox
summary:
  en: A race with forks, by the safe road or the risky short cut.
  de: Ein Wettlauf mit Weggabelungen, auf sicherer Straße oder gewagter Abkürzung.
  es: Una carrera con desvíos, por el camino seguro o por el atajo arriesgado.
  fr: Une course à bifurcations, par la route sûre ou le raccourci risqué.
  it: Una corsa a bivi, per la strada sicura o la scorciatoia rischiosa.
  nl: Een race met splitsingen, over de veilige weg of het gewaagde paadje.
title:
  en: Fox Wood
  de: Der Fuchswald
  es: El bosque del zorro
  fr: Le bois du renard
  it: Il bosco della volpe
  nl: Het Vossenbos
story:
  en: Evening is coming, and the geese must get home. The road is long. Who dares to go through the wood?
  de: Es wird Abend, und die Gänse müssen heim. Die Straße ist lang. Wer traut sich durch den Wald?
  es: Cae la tarde y las ocas tienen que volver a casa. El camino es largo. ¿Quién se atreve a cruzar el bosque?
  fr: Le soir tombe et les oies doivent rentrer. La route est longue. Qui osera couper par le bois ?
  it: Si fa sera e le oche devono tornare a casa. La strada è lunga. Chi osa passare per il bosco?
  nl: Het wordt avond en de ganzen moeten naar huis. De weg is lang. Wie durft door het bos?
