# A snowy evening in the mountains, with a frozen pond, in a knitted border.
colors:
  paper: "#cfe3f4"
  ink: "#2c3350"
  soft_ink: "#586283"
  accent: "#c2333a"
  panel: "#fffdf8"
  tint: "#e6f0f9"
  frame: "#c23a3c"
  edge: "#35507f"
  shadow: "#7f9fca"
  title: "#c8323a"
  title_edge: "#ffffff"
  number: "#35507f"
  plain: "#ffffff"
  plain_alt: "#fdf1dc"
  start: "#d2454a"
  finish: "#ffd65a"
  forward: "#a5e3dd"
  note: "#f7e2b5"
  ask: "#c5e8b8"
  forward_arrow: "#17827c"
  sky: "#5c86c4"
  pond: "#b4e2f2"
  line: "#33334d"
tracks: ["#4f9fd8", "#c08a52", "#4fa878", "#de5f5a", "#a184c9", "#e3b93f"]
fonts: {body: nunito, title: lobster, title_weight: 400}
style: {corner: 2.5, shadow: 1, edge: single, badge: circle, title: outlined, arrow: solid}
icons:
  forward: sledge-ride
  back: snowdrift
  trap: snow-house
  gain: gingerbread-kid
  start: snow-flag
  finish: snow-cabin
  counter: snow-token
pawns: [winter-friend]
ground:
  - {pattern: plain, color: sky}
  - {pattern: hills, color: sky, shade: -0.25, level: 0.12, size: 6, count: 2}
  - {pattern: peaks, color: "#9db9e0", level: 0.29, size: 27, count: 9}
  - {pattern: hills, color: paper, shade: -0.3, level: 0.27, size: 8, count: 3}
  - {pattern: hills, color: paper, level: 0.5, size: 14, count: 2}
  - {pattern: hills, color: paper, shade: 0.2, level: 0.76, size: 13, count: 3}
  - {pattern: dots, color: white, size: 0.6, count: 500}
  - {pattern: dots, color: white, size: 1.1, count: 170}
frame:
  width: 4
  radius: 0
  rims:
    - {line: frame, width: 4}
  repeat: winter/knitting
  corner: winter/flake
plate:
  shape: pond
  rims:
    - {fill: white}
    - {fill: "#93cfe8", line: "#74b4d8", inset: 1.9, width: 0.35}
    - {fill: pond, inset: 3}
  scenery:
    - {picture: winter/skater, width: 11-17, place: edge, near: [0.97, 0.8]}
    - {picture: winter/holly, width: 8-11, place: edge, near: [0.1, 0.95]}
    - {picture: winter/glint, width: 4-6, count: 6, texture: true}
horizon: 0.22
sky_plate:
  shape: plaque
  rims:
    - {fill: wood, line: bark, width: 0.5}
    - {fill: "#fff8ea", line: bark, width: 0.3, inset: 2}
    - {line: frame, width: 0.4, inset: 3.4, dash: 1.1}
  crest: winter/bough
  scenery: none
trimmings: [snow-crystal, gingerbread-kid, festive-stocking, party-present, woolly-mitten, star]
scenery:
  - {picture: winter/moon, width: 14-28, near: [0, 0.05], levels: [0, 0.2]}
  - {picture: winter/chalet, width: 26-50, near: [1, 0.9], levels: [0.3, 1]}
  - {picture: winter/snowman, width: 11-22, near: [0, 0.9], levels: [0.33, 1]}
  - {picture: winter/firs, width: 16-32, count: 3, levels: [0.29, 1]}
  - {picture: winter/reindeer, width: 12-19, levels: [0.33, 1]}
  - {picture: winter/sledge, width: 12-18, levels: [0.35, 1]}
  - {picture: winter/igloo, width: 16-22, levels: [0.33, 1]}
  - {picture: winter/fir, width: 6-13, count: 7, levels: [0.29, 1]}
  - {picture: winter/robin, width: 10-15, levels: [0.4, 1]}
  - {picture: winter/lamp, width: 5.5-7, place: beside, levels: [0.4, 1]}
  - {picture: winter/fox, width: 7-10, place: beside, levels: [0.4, 1]}
  - {picture: winter/hare, width: 5.5-7, count: 2, levels: [0.5, 1]}
  - {picture: winter/holly, width: 7-11, count: 3, place: beside, levels: [0.33, 1]}
  - {picture: winter/flake, width: 4-9, count: 9, levels: [0, 0.17]}
  - {picture: winter/star, width: 2.5-4, count: 8, levels: [0, 0.14], texture: true}
  - {picture: winter/drift, width: 7-12, count: 8, levels: [0.35, 1], texture: true}
  - {picture: winter/footprints, width: 8-11, count: 5, levels: [0.35, 1], texture: true}
