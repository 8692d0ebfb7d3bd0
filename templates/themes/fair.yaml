# A funfair on the village green: bunting, a big top, a big wheel and balloons.
colors:
  paper: "#bfe092"
  frame: "#2f6db3"
  title: "#d8382e"
  title_edge: "#ffd65a"
fonts: {body: nunito, title: righteous, title_weight: 400}
style: {corner: 2.5, shadow: 0.9, edge: single, badge: circle, title: shadowed, arrow: solid}
player_colors: ["#dd3f35", "#3b9c4c", "#f7c824", "#2f7fd0", "#8a56bd", "#f57a14"]
player_symbols: [heart, triangle, star, circle, diamond, square]
ground:
  - {pattern: plain, color: sky}
  - {pattern: hills, color: "#b3dbc3", level: 0.15, size: 8, count: 3}
  - {pattern: hills, color: paper, level: 0.19, size: 5, count: 2}
  - {pattern: hills, color: paper, shade: 0.2, level: 0.76, size: 13, count: 3}
frame:
  width: 3.8
  radius: 0
  rims:
    - {line: panel, width: 3.8}
    - {line: frame, width: 0.5}
  repeat: fair/bunting
  corner: star
horizon: 0
plate:
  shape: plaque
  rims:
    - {fill: red, line: edge, width: 0.45}
    - {line: yellow, width: 1.3, inset: 1.1, dash: 1.6}
    - {fill: panel, line: edge, width: 0.3, inset: 3.4}
  scenery: none
trimmings: [star, fair/balloons, party-sweet]
scenery:
  - {picture: fair/wheel, width: 20-44, near: [1, 0.15]}
  - {picture: fair/tent, width: 20-44, near: [0, 0.15]}
  - {picture: fair/balloons, width: 8-13, count: 3}
  - {picture: meadow/cloud, width: 11-22, count: 4, levels: [0, 0.12]}
  - {picture: meadow/tree, width: 11-19, count: 3, place: beside, levels: [0.2, 1]}
  - {picture: meadow/bush, width: 9-15, count: 5, place: beside, levels: [0.2, 1]}
  - {picture: meadow/daisies, width: 5-7, count: 5, levels: [0.2, 1]}
  - {picture: meadow/tuft, width: 2.6-3.4, count: 20, levels: [0.2, 1], texture: true}
