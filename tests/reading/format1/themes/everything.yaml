# Every key of a theme.
extends: school
colors: {
  paper: "#102000", ink: "#102001", soft_ink: "#102002", accent: "#102003", panel: "#102004", tint: "#102005",
  frame: "#102006", edge: "#102007", shadow: "#102008", title: "#102009", title_edge: "#10200a",
  number: "#10200b", plain: "#10200c", plain_alt: "#10200d", start: "#10200e", finish: "#10200f",
  again: "#102010", forward: "#102011", back: "#102012", wait: "#102013", trap: "#102014", pay: "#102015",
  gain: "#102016", ask: "#102017", card: "#102018", swap: "#102019", stop: "#10201a", note: "#10201b",
  crossing: "#10201c", forward_arrow: "#10201d", back_arrow: "#10201e", sky: "#10201f", pond: "#102020",
  line: "#102021", white: "#102022", shade: "#102023", cream: "#102024", yellow: "#102025", gold: "#102026",
  orange: "#102027", red: "#102028", brick: "#102029", rose: "#10202a", purple: "#10202b", blue: "#10202c",
  water: "#10202d", foam: "#10202e", lime: "#10202f", leaf: "#102030", moss: "#102031", pine: "#102032",
  wood: "#102033", bark: "#102034", stone: "#102035", slate: "#102036", night: "#102037", berry: "#102038",
  lagoon: "#102039", peach: "#10203a"}
icons: {
  again: star, forward: star, back: star, wait: star, trap: star, pay: star, gain: star, ask: star, card: star,
  swap: star, stop: star, note: star, crossing: star, start: star, finish: star, counter: star, joker: star,
  pot: star}
fonts: {body: lora, title: ../any.ttf, title_weight: 600}
strokes: {edge: 0.7, divider: 0.3, arrow: 1, fine: 0.2, scenery: 0.4}
style: {corner: 2, shadow: 1, edge: double, badge: square, title: plain, arrow: dotted}
tracks: [teal]
pawns: [cat, 🐸]
centre: castle
tiles: [../portrait.png]
fill_squares: true
player_colors: [navy]
player_symbols: [moon]
ground:
  - {pattern: hills, color: sky, shade: -0.5, size: 3, level: 0.2, count: 9}
  - {picture: ../portrait.png}
frame: {width: 2, radius: 3, repeat: star, corner: cat, rims: [{inset: 1, fill: paper, line: frame, width: 0.5, dash: 2}]}
plate: {shape: oval, rims: none, ends: cat, crest: star, scenery: [{picture: meadow/tree}]}
sky_plate: {shape: cloud}
horizon: 0.25
scenery:
  - {picture: meadow/sun, width: 14-26, count: 2, place: beside, near: [0.9, 0.1], levels: [0, 0.2], texture: true}
trimmings: [🎈]
