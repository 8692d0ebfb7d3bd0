# A clean page from an exercise book: squared paper, a name label, a little stationery, and little ink.
colors:
  paper: "#ffffff"
  ink: "#26344a"
  soft_ink: "#5b6b82"
  accent: "#1f66b5"
  panel: "#ffffff"
  tint: "#edf4fb"
  frame: "#7fa8d4"
  edge: "#33496b"
  shadow: "#d5e2f0"
  title: "#1f66b5"
  title_edge: "#ffffff"
  number: "#33496b"
  plain: "#ffffff"
  plain_alt: "#f2f7fc"
  start: "#2f8f5b"
  finish: "#ffe27a"
  again: "#fff0a8"
  forward: "#cdebf9"
  back: "#fdd5d0"
  wait: "#fee0bb"
  trap: "#dedaf3"
  pay: "#fadcec"
  gain: "#d4f0d5"
  ask: "#cdf0ea"
  card: "#ebdcf7"
  swap: "#d8e3fb"
  stop: "#fcc8bf"
  note: "#f6f1dc"
  crossing: "#dfcbf2"
  forward_arrow: "#1f66b5"
  back_arrow: "#d23f35"
  # The colours of the drawings:
  line: "#26344a"
  shade: "#e4e9f0"
  stone: "#d7dce3"
  slate: "#a3adbb"
fonts: {body: lexend, title: lexend, title_weight: 700}
strokes: {edge: 0.5, divider: 0.25, arrow: 0.9, fine: 0.2, scenery: 0.28}
style: {corner: 1.5, shadow: 0, edge: single, badge: square, title: plain, arrow: solid}
icons: {finish: star}
ground:
  - {pattern: grid, color: "#c9def2", size: 5}
frame:
  width: 0.5
  radius: 3
  rims:
    - {line: frame, width: 0.4}
horizon: 0
plate:
  shape: card
  rims:
    - {fill: panel, line: accent, width: 0.6}
    - {line: frame, width: 0.25, inset: 1.6, dash: 1.2}
  crest: school/tape
  scenery: none
trimmings: [school/star, school/plane, school/books]
scenery:
  - {picture: school/books, width: 15-26, near: [0, 0.9]}
  - {picture: school/plane, width: 18-36, near: [0, 0.05]}
  - {picture: school/pencil, width: 16-30, near: [1, 0.9]}
  - {picture: school/set-square, width: 13-22, near: [1, 0.05]}
  - {picture: school/crayons, width: 13-20}
  - {picture: school/clip, width: 6-8, count: 2, place: beside}
  - {picture: school/star, width: 4-6, count: 5, place: beside}
