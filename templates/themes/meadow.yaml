# A storybook meadow: the default theme, and the one that every other starts from.
colors:
  paper: "#cfe5a0"
  ink: "#4a3226"
  soft_ink: "#80654f"
  accent: "#cf4436"
  panel: "#fffaf0"
  tint: "#f8edd5"
  frame: "#5f8a4a"
  edge: "#6b4a34"
  shadow: "#8fb86a"
  title: "#cf4436"
  title_edge: "#fffaf0"
  number: "#6b4a34"
  plain: "#fffcf3"
  plain_alt: "#f9eed6"
  start: "#e2604f"
  finish: "#ffd65a"
  again: "#ffdf7e"
  forward: "#aadcee"
  back: "#f8b9ae"
  wait: "#fbc98f"
  trap: "#c9c3e6"
  pay: "#f3c6dc"
  gain: "#bfe6c4"
  ask: "#b4e3dc"
  card: "#dfc8ef"
  swap: "#c3d3f5"
  stop: "#f6a99a"
  note: "#f1e3b3"
  crossing: "#cdb0e6"
  forward_arrow: "#2c74b3"
  back_arrow: "#c63d32"
tracks: ["#5b9bd5", "#c08a52", "#6fb06a", "#e2805f", "#a184c9", "#e3b93f"]
fonts: {body: nunito, title: lobster, title_weight: 400}
strokes: {edge: 0.7, divider: 0.3, arrow: 1.1, fine: 0.25, scenery: 0.3}
style: {corner: 2.5, shadow: 0.9, edge: single, badge: circle, title: outlined, arrow: solid}
icons:
  again: dice
  wait: hourglass
  trap: prison
  ask: question
  card: card
  swap: swap
  stop: stop
  crossing: crossing
  start: flag
  finish: trophy
  counter: token
  joker: joker
  pot: pot
pawns: [pawn]
players:
  - {color: "#dd3f35", symbol: heart}
  - {color: "#2f7fd0", symbol: circle}
  - {color: "#f7c824", symbol: star}
  - {color: "#3b9c4c", symbol: triangle}
  - {color: "#8a56bd", symbol: diamond}
  - {color: "#f5851f", symbol: square}
  - {color: "#f291bd", symbol: flower}
  - {color: "#27b9bd", symbol: drop}
  - {color: "#8a5a36", symbol: cross}
  - {color: "#26356f", symbol: moon}
  - {color: "#a9d141", symbol: bolt}
  - {color: "#8b9099", symbol: crown}
