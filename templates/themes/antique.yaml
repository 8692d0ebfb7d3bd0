# An old engraving, tinted by hand: parchment, sepia hatching, a laurel border and a cartouche.
colors:
  paper: "#e6d3ab"
  ink: "#3f2a1a"
  soft_ink: "#75593c"
  accent: "#9a3324"
  panel: "#fbf3dd"
  tint: "#f2e5c4"
  frame: "#4d3420"
  edge: "#4d3420"
  shadow: "#cdb283"
  title: "#8f2d20"
  title_edge: "#e3cd9c"
  number: "#4d3420"
  plain: "#fcf6e3"
  plain_alt: "#f6ebcd"
  start: "#a8432f"
  finish: "#e3bd63"
  again: "#f2d878"
  forward: "#b7cdc6"
  back: "#e2ae98"
  wait: "#e5bd8e"
  trap: "#bfb8b4"
  pay: "#e3bfb8"
  gain: "#c5cf9f"
  ask: "#bcd0bb"
  card: "#d0bcc8"
  swap: "#bcc4d2"
  stop: "#dba08a"
  note: "#e8d9b0"
  crossing: "#c4a9c2"
  forward_arrow: "#35606b"
  back_arrow: "#9a3324"
  # The colours of the drawings:
  line: "#3f2a1a"
  white: "#fffaec"
  shade: "#e6d7b6"
  cream: "#f5e8c6"
  yellow: "#ecd084"
  gold: "#d6ab56"
  orange: "#d58d4e"
  red: "#b8543e"
  brick: "#8f3d2e"
  rose: "#e8bba2"
  purple: "#96789a"
  blue: "#62869a"
  water: "#b0cbc6"
  foam: "#dde5d6"
  lime: "#c5c78c"
  leaf: "#9fab70"
  moss: "#7c8d5a"
  pine: "#5a7050"
  wood: "#c69c68"
  bark: "#86603c"
  stone: "#d9caa9"
  slate: "#ab9a7e"
  night: "#57493f"
  berry: "#c47f78"
  lagoon: "#7fa398"
  peach: "#eed0a8"
tracks: ["#62869a", "#b07f4c", "#869a5e", "#b8543e", "#96789a", "#d6ab56"]
fonts: {body: lora, title: cinzel, title_weight: 800}
strokes: {edge: 0.6, divider: 0.25, arrow: 0.9, fine: 0.2, scenery: 0.17}
style: {corner: 0.6, shadow: 0, edge: double, badge: plain, title: shadowed, arrow: dashed}
ground:
  - {pattern: patches, color: "#d9c090", size: 70, count: 9}
  - {pattern: dots, color: "#c9ab74", size: 0.35, count: 700}
frame:
  width: 5.4
  radius: 0
  rims:
    - {line: panel, width: 5.4}
    - {line: frame, width: 0.6}
    - {line: frame, width: 0.25, inset: 5.15}
  repeat: antique/laurel
  corner: antique/rosette
horizon: 0
plate:
  shape: plaque
  rims:
    - {fill: finish, line: frame, width: 0.45}
    - {fill: panel, line: frame, width: 0.2, inset: 1.4}
    - {line: frame, width: 0.15, inset: 2.3}
  ends: antique/scroll
  crest: antique/crest
  scenery: none
trimmings: [antique/rosette, antique/sun, antique/compass]
scenery:
  - {picture: antique/flourish, width: 15-38, place: corners}
  - {picture: antique/ship, width: 17-34, near: [0, 0.8], levels: [0.3, 1]}
  - {picture: antique/castle, width: 17-36, near: [1, 0.8], levels: [0.2, 1]}
  - {picture: antique/sun, width: 13-24, near: [0.1, 0.15], levels: [0, 0.27]}
  - {picture: antique/compass, width: 13-26, near: [0.9, 0.15]}
  - {picture: antique/oak, width: 12-20, count: 4, levels: [0.25, 1]}
  - {picture: antique/cloud, width: 13-22, count: 3, levels: [0, 0.2]}
  - {picture: antique/hills, width: 14-26, count: 4, levels: [0.2, 1]}
  - {picture: antique/cypresses, width: 7-11, count: 4, place: beside, levels: [0.25, 1]}
  - {picture: antique/birds, width: 6-9, count: 2, levels: [0, 0.3]}
  - {picture: antique/grass, width: 3.5-5, count: 10, levels: [0.3, 1], texture: true}
