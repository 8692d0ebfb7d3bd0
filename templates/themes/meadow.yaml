# A storybook meadow: the default theme, and the one that every other starts from.
colors:
  paper: "#c4e094"
  ink: "#4a3226"
  soft_ink: "#80654f"
  accent: "#cf4436"
  panel: "#fffaf0"
  tint: "#f8edd5"
  frame: "#5f8a4a"
  edge: "#6b4a34"
  shadow: "#86a08c"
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
  sky: "#cdeaf3"
  pond: "#b6e4f3"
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
player_colors:
  ["#dd3f35", "#2f7fd0", "#f7c824", "#3b9c4c", "#8a56bd", "#f57a14",
   "#f291bd", "#27b9bd", "#8a5a36", "#26356f", "#a9d141", "#8b9099"]
player_symbols: [heart, circle, star, triangle, diamond, square, flower, drop, cross, moon, bolt, crown]
ground:
  - {pattern: plain, color: sky}
  - {pattern: hills, color: "#b3dbc3", level: 0.21, size: 13, count: 4}
  - {pattern: hills, color: paper, shade: -0.3, level: 0.27, size: 11, count: 2}
  - {pattern: hills, color: paper, level: 0.5, size: 14, count: 2}
  - {pattern: hills, color: paper, shade: 0.2, level: 0.76, size: 13, count: 3}
frame:
  width: 1.6
  radius: 6
  rims:
    - {line: frame, width: 1.1}
    - {line: panel, width: 0.5, inset: 1.1}
plate:
  shape: pond
  rims:
    - {fill: "#efe2b0"}
    - {fill: water, line: "#6fb5d3", inset: 1.4, width: 0.35}
    - {fill: pond, inset: 2.6}
  scenery:
    - {picture: meadow/reeds, width: 8-15, count: 2, place: edge, near: [0.95, 0.7]}
    - {picture: meadow/lily, width: 9-15, near: [0.75, 0.9]}
    - {picture: meadow/pads, width: 7-11, count: 2, near: [0.6, 0.1]}
    - {picture: meadow/ripple, width: 5-7, count: 6, texture: true}
horizon: 0.22
sky_plate:
  shape: cloud
  rims:
    - {fill: white, line: "#a9d6ea", width: 0.5}
  scenery: none
trimmings: [smiling-sunflower, meadow/butterfly, garden-strawberry, star, toadstool]
scenery:
  - {picture: meadow/sun, width: 13-26, near: [0, 0.05], levels: [0, 0.2]}
  - {picture: meadow/cottage, width: 25-44, near: [0, 0.9], levels: [0.3, 1]}
  - {picture: meadow/windmill, width: 17-32, near: [1, 0.9], levels: [0.27, 1]}
  - {picture: meadow/balloon, width: 9-15, near: [0.95, 0.1], levels: [0, 0.22]}
  - {picture: meadow/cloud, width: 13-26, count: 5, levels: [0, 0.16]}
  - {picture: meadow/orchard, width: 16-27, levels: [0.3, 1]}
  - {picture: meadow/grove, width: 16-30, count: 2, levels: [0.27, 1]}
  - {picture: meadow/sheep, width: 16-21, levels: [0.35, 1]}
  - {picture: meadow/tree, width: 11-19, count: 3, place: beside, levels: [0.27, 1]}
  - {picture: meadow/poplars, width: 7-12, count: 4, levels: [0.25, 1]}
  - {picture: meadow/birds, width: 7-10, count: 2, levels: [0, 0.17]}
  - {picture: meadow/rabbit, width: 5.5-7, place: beside, levels: [0.5, 1]}
  - {picture: meadow/bush, width: 10-17, count: 5, place: beside, levels: [0.3, 1]}
  - {picture: meadow/tulips, width: 5-7, count: 4, levels: [0.45, 1]}
  - {picture: meadow/daisies, width: 5-7, count: 5, place: beside, levels: [0.4, 1]}
  - {picture: meadow/mushrooms, width: 6-8, count: 2, place: beside, levels: [0.5, 1]}
  - {picture: meadow/butterfly, width: 4-5, count: 2, levels: [0.3, 0.9]}
  - {picture: meadow/clover, width: 4-5, count: 12, levels: [0.33, 1], texture: true}
  - {picture: meadow/tuft, width: 2.6-3.4, count: 24, levels: [0.31, 1], texture: true}
