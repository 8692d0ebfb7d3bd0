# Inlay from ancient Sumer: shell, lapis lazuli and red stone, on desert sand.
colors:
  paper: "#ecd6a6"
  ink: "#231f33"
  soft_ink: "#635a6e"
  accent: "#a8362a"
  panel: "#fdf6e3"
  tint: "#f4e8c9"
  frame: "#1f3a7a"
  edge: "#1b2650"
  shadow: "#c9aa72"
  title: "#1f3a7a"
  title_edge: "#e6bd5c"
  number: "#1b2650"
  plain: "#fdf6e3"
  plain_alt: "#f7ecd0"
  start: "#b5402f"
  finish: "#e6bd5c"
  again: "#f6dc94"
  forward_arrow: "#2b52a3"
  back_arrow: "#a8362a"
  # The colours of the drawings:
  line: "#231f33"
  white: "#fffcf2"
  cream: "#f6e9c8"
  gold: "#e0ae45"
  orange: "#d48a47"
  red: "#bb4430"
  blue: "#2b52a3"
  leaf: "#8fae62"
  moss: "#638f55"
  pine: "#44704f"
  wood: "#cf9f66"
  stone: "#d9bd88"
  night: "#2b2a45"
fonts: {body: lora, title: cinzel, title_weight: 800}
strokes: {edge: 0.7, divider: 0.4, arrow: 1.0, fine: 0.22, scenery: 0.2}
style: {corner: 1, shadow: 0.9, edge: single, badge: circle, title: shadowed, arrow: solid}
pawns: [gaming-piece]
player_colors: ["#bb4430", "#2b52a3", "#e0ae45", "#3f8a62", "#7c519e", "#d9772b"]
player_symbols: [triangle, moon, star, diamond, drop, square]
tiles:
  - mosaic/eyes
  - mosaic/dots
  - mosaic/eyes
  - mosaic/steps
  - mosaic/lattice
  - mosaic/dots
  - mosaic/quarters
  - mosaic/steps
  - mosaic/dots
  - mosaic/quarters
  - mosaic/eyes
  - mosaic/dots
  - mosaic/steps
ground:
  - {pattern: patches, color: "#e3c68c", size: 70, count: 9}
  - {pattern: dots, color: "#cdb078", size: 0.35, count: 500}
frame:
  width: 5
  radius: 0
  rims:
    - {line: frame, width: 5}
    - {line: edge, width: 0.4}
    - {line: gold, width: 0.5, inset: 4.7}
  repeat: mosaic/lozenge
  corner: mosaic/star
horizon: 0
plate:
  shape: card
  rims:
    - {fill: frame, line: edge, width: 0.4}
    - {fill: panel, line: gold, width: 0.7, inset: 1.5}
  scenery: none
trimmings: [mosaic/star, mosaic/lozenge]
scenery:
  - {picture: mosaic/ziggurat, width: 24-48, near: [0.1, 0.1]}
  - {picture: mosaic/boat, width: 18-34, near: [0.85, 0.1]}
  - {picture: mosaic/palms, width: 13-25, count: 5}
