# A birthday party: balloons and lanterns on a striped wall, and a table full of cakes and presents.
colors:
  paper: "#bfe9dd"
  ink: "#4a2c3c"
  soft_ink: "#80596d"
  accent: "#cc2f72"
  panel: "#fffcf8"
  tint: "#f5ecfb"
  frame: "#7d5cc0"
  edge: "#5f4494"
  shadow: "#a79cb8"
  title: "#d92f78"
  title_edge: "#ffffff"
  number: "#5f4494"
  plain: "#fffdf8"
  plain_alt: "#f3ebfb"
  start: "#e04d8a"
  finish: "#ffd65a"
  again: "#ffdf7e"
  forward: "#a9def5"
  back: "#fbb7c6"
  wait: "#fdc99b"
  trap: "#cfc0ee"
  gain: "#c6ebae"
  note: "#fdebc8"
  forward_arrow: "#1b7fbd"
  back_arrow: "#d2315f"
  sky: "#ffe7a6"
  line: "#4a2c3c"
tracks: ["#3dbcb2", "#f0a04a", "#ee6f9f", "#a184d9", "#5b9bd5", "#8cc65a"]
fonts: {body: nunito, title: nunito, title_weight: 1000}
style: {corner: 3.5, shadow: 0.9, edge: single, badge: circle, title: outlined, arrow: solid}
icons:
  forward: party-balloons
  back: burst-balloon
  trap: ball-pit
  gain: party-present
  start: party-flag
  finish: tiered-cake
  counter: party-sweet
pawns: [party-animal]
ground:
  - {pattern: plain, color: sky}
  - {pattern: stripes, color: "#fff0c4", size: 7}
  - {pattern: scallops, color: white, level: 0.405, size: 6}
  - {pattern: scallops, color: paper, level: 0.415, size: 6}
  - {pattern: confetti, color: white, size: 1.7, count: 130}
  - {pattern: confetti, color: "#b9a2e6", size: 1.6, count: 80}
  - {pattern: confetti, color: "#f59bbd", size: 1.6, count: 80}
  - {pattern: confetti, color: "#7fc3e6", size: 1.6, count: 70}
frame:
  width: 3.6
  radius: 0
  rims:
    - {line: frame, width: 3.6}
  repeat: birthday/border
  corner: birthday/star
horizon: 0
plate:
  shape: doily
  rims:
    - {fill: berry, line: edge, width: 0.45}
    - {fill: white, inset: 2}
  crest: birthday/bow
  scenery: none
trimmings: [party-present, party-balloons, party-cupcake, star, party-sweet]
scenery:
  - {picture: birthday/balloons, width: 11-27, near: [0, 0.05], levels: [0, 0.42]}
  - {picture: birthday/presents, width: 20-42, near: [1, 0.9], levels: [0.46, 1]}
  - {picture: birthday/teddy, width: 11-23, near: [0, 0.9], levels: [0.46, 1]}
  - {picture: birthday/pinata, width: 14-25, near: [1, 0], levels: [0, 0.16]}
  - {picture: birthday/garland, width: 24-52, count: 3, levels: [0, 0.3]}
  - {picture: birthday/cake, width: 18-28, levels: [0.46, 1]}
  - {picture: birthday/lantern, width: 7-11, count: 2, levels: [0, 0.09]}
  - {picture: birthday/popper, width: 11-16, levels: [0.3, 1]}
  - {picture: birthday/balloon, width: 5.5-9, count: 3, levels: [0, 0.42]}
  - {picture: birthday/cupcake, width: 7-12, count: 3, levels: [0.45, 1]}
  - {picture: birthday/gift, width: 8-14, count: 2, place: beside, levels: [0.45, 1]}
  - {picture: birthday/blue-balloon, width: 5-8, count: 3, place: beside, levels: [0, 0.42]}
  - {picture: birthday/hat, width: 7-11, count: 2, levels: [0.45, 1]}
  - {picture: birthday/lemonade, width: 7-10, count: 2, place: beside, levels: [0.45, 1]}
  - {picture: birthday/doughnut, width: 7-10, count: 2, levels: [0.47, 1]}
  - {picture: birthday/lolly, width: 5-7, count: 2, levels: [0.5, 1]}
  - {picture: birthday/streamer, width: 6-9, count: 4}
  - {picture: birthday/sweet, width: 5.5-7, count: 4, levels: [0.46, 1]}
  - {picture: birthday/star, width: 3-5, count: 10, texture: true}
