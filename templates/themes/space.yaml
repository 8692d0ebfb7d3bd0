# A night sky, with planets, comets and constellations round a glowing track.
colors:
  paper: "#1c2150"
  ink: "#23264f"
  soft_ink: "#5a5f8c"
  accent: "#5b45c4"
  panel: "#f6f7ff"
  tint: "#e7e9fb"
  frame: "#7f8ae0"
  edge: "#3b4193"
  shadow: "#58c7f0"
  title: "#ffd84d"
  title_edge: "#5b35a8"
  number: "#343a85"
  plain: "#f6f7ff"
  plain_alt: "#e0e4fb"
  start: "#e8497f"
  finish: "#ffd84d"
  again: "#ffe38a"
  forward: "#9fe6f2"
  back: "#ffb3c1"
  wait: "#ffc999"
  trap: "#c2b8f2"
  pay: "#f7bfe8"
  gain: "#aef0c6"
  ask: "#a5ecdf"
  card: "#dcbdfa"
  swap: "#b4ccff"
  stop: "#ffa5a0"
  note: "#d3dcf5"
  crossing: "#cfa9f7"
  forward_arrow: "#1592d0"
  back_arrow: "#ee3f72"
  # The colours of the drawings:
  line: "#23264f"
  shade: "#dfe2f3"
  stone: "#c9cce2"
  slate: "#9a9ec0"
  purple: "#9673e0"
  blue: "#4a94e8"
  red: "#f05a5f"
tracks: ["#4aa8f0", "#f09a4a", "#55cf94", "#f06a94", "#a884f0", "#f0d04a"]
fonts: {body: exo-2, title: righteous, title_weight: 400}
strokes: {edge: 0.6, divider: 0.3, arrow: 1.2, fine: 0.25, scenery: 0.3}
style: {corner: 3.5, shadow: 0, edge: glow, badge: circle, title: outlined, arrow: dotted}
icons: {finish: star}
pawns: [rocket]
ground:
  - {pattern: patches, color: "#37307c", size: 105, count: 5}
  - {pattern: patches, color: "#1f4383", size: 60, count: 3}
  - {pattern: dots, color: "#8f9be0", size: 0.35, count: 700}
  - {pattern: dots, color: "#ffffff", size: 0.55, count: 200}
frame:
  width: 2
  radius: 9
  rims:
    - {line: frame, width: 0.35, inset: 1.6}
horizon: 0
plate:
  shape: oval
  rims:
    - {line: frame, width: 0.35, dash: 1.2}
    - {fill: "#2d2f78", line: shadow, width: 0.5, inset: 2}
  scenery:
    - {picture: space/neptune, width: 11-18, place: edge, near: [0.97, 0.2]}
    - {picture: space/sparkle, width: 2.4-4, count: 7, texture: true}
trimmings: [star, space/saturn, space/rocket, space/earth]
scenery:
  - {picture: space/saturn, width: 20-46, near: [0, 0.05]}
  - {picture: space/earth, width: 17-36, near: [0, 0.9]}
  - {picture: space/rocket, width: 14-28, near: [1, 0.9]}
  - {picture: space/moon, width: 11-22, near: [1, 0.05]}
  - {picture: space/comet, width: 16-32, count: 2}
  - {picture: space/plough, width: 20-36}
  - {picture: space/saucer, width: 12-20}
  - {picture: space/mars, width: 7-14}
  - {picture: space/cassiopeia, width: 13-24}
  - {picture: space/star, width: 3-6, count: 9}
  - {picture: space/sparkle, width: 2.4-4.4, count: 18, texture: true}
