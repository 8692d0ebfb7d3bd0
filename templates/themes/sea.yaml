# Pirates on a warm sea: a sandy trail among ships and sea creatures, round a treasure island.
colors:
  paper: "#86d6de"
  ink: "#33302e"
  soft_ink: "#6b5f52"
  accent: "#b8352c"
  panel: "#fffaec"
  tint: "#f7ebcd"
  frame: "#8a5a34"
  edge: "#6b4526"
  shadow: "#3f9db8"
  title: "#bf332a"
  title_edge: "#fffaec"
  number: "#6b4526"
  plain: "#fffbec"
  plain_alt: "#f8eccb"
  start: "#cf4538"
  finish: "#ffd65a"
  again: "#ffd873"
  forward: "#bfe9c0"
  gain: "#e2efa0"
  note: "#ffffff"
  forward_arrow: "#1c5ea0"
  back_arrow: "#c63328"
  sky: "#dff3f5"
tracks: ["#f0923f", "#c08a52", "#5fae62", "#e0605a", "#9a78c2", "#e3b93f"]
fonts: {body: nunito, title: lora, title_weight: 700}
style: {corner: 2, shadow: 1.1, edge: single, badge: circle, title: outlined, arrow: solid}
icons:
  forward: leaping-dolphin
  back: whirlpool
  trap: kraken
  gain: treasure-map
  start: jolly-roger
  finish: pirate-chest
  counter: doubloon
pawns: [pirate-crew]
ground:
  - {pattern: plain, color: sky}
  - {pattern: waves, color: white, level: 0.126, size: 7}
  - {pattern: waves, color: paper, shade: -0.35, level: 0.13, size: 7}
  - {pattern: waves, color: paper, shade: -0.17, level: 0.29, size: 10}
  - {pattern: waves, color: paper, level: 0.48, size: 13}
  - {pattern: waves, color: paper, shade: 0.17, level: 0.68, size: 16}
  - {pattern: waves, color: paper, shade: 0.34, level: 0.86, size: 19}
frame:
  width: 3.2
  radius: 0
  rims:
    - {line: frame, width: 3.2}
  repeat: sea/rope
  corner: sea/lifebelt
plate:
  shape: island
  rims:
    - {fill: "#c9f1ee", line: white, width: 0.6}
    - {fill: "#efcf8a", line: "#d9ae62", inset: 2, width: 0.35}
    - {fill: "#fbe7b2", inset: 3.2}
  scenery:
    - {picture: sea/palms, width: 13-26, count: 2, place: edge, near: [0.95, 0.4]}
    - {picture: sea/crab, width: 6.5-9, near: [0.75, 0.9]}
    - {picture: sea/starfish, width: 4-6, count: 2, near: [0.4, 0.1]}
    - {picture: sea/shell, width: 3.5-4.5, count: 3, texture: true}
horizon: 0.2
sky_plate:
  shape: parchment
  rims:
    - {fill: "#ecd29a", line: edge, width: 0.4}
    - {fill: "#fbeec8", inset: 1.8}
  scenery: none
trimmings: [ships-anchor, sea/starfish, doubloon, beach-crab, sea/lifebelt]
scenery:
  - {picture: sea/ship, width: 17-44, near: [1, 0.1], levels: [0.17, 1]}
  - {picture: meadow/sun, width: 12-21, near: [0, 0], levels: [0, 0.12]}
  - {picture: sea/whale, width: 16-31, near: [1, 0.9], levels: [0.25, 1]}
  - {picture: sea/lighthouse, width: 12-25, near: [0, 0.2], levels: [0.17, 1]}
  - {picture: sea/island, width: 17-32, near: [0, 0.9], levels: [0.18, 1]}
  - {picture: sea/kraken, width: 14-24, levels: [0.3, 1]}
  - {picture: meadow/cloud, width: 11-22, count: 4, levels: [0, 0.11]}
  - {picture: sea/boat, width: 9-14, count: 2, levels: [0.16, 0.7]}
  - {picture: sea/dolphin, width: 11-17, levels: [0.22, 1]}
  - {picture: sea/fin, width: 8-12, count: 2, levels: [0.25, 1]}
  - {picture: sea/turtle, width: 8-11, levels: [0.4, 1]}
  - {picture: sea/bottle, width: 9-12, levels: [0.3, 1]}
  - {picture: sea/rocks, width: 9-14, count: 2, place: beside, levels: [0.2, 1]}
  - {picture: sea/barrel, width: 7-9, levels: [0.25, 1]}
  - {picture: sea/fish, width: 7-11, count: 4, levels: [0.35, 1]}
  - {picture: sea/gulls, width: 7-11, count: 3, levels: [0, 0.12]}
  - {picture: sea/wave, width: 5-8, count: 18, levels: [0.17, 1], texture: true}
  - {picture: sea/swell, width: 3.5-5, count: 16, levels: [0.2, 1], texture: true}
