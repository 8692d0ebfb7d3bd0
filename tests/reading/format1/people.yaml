title: Round the Garden
subtitle: For Mia, who is six
length: 20
players: 2-4
pawns:
  - {name: Mia, color: pink, icon: {file: portrait.png, focus: 30% 40%, zoom: 2}}
  - {name: Grandpa}
  - {file: portrait.png, focus: top left}
  - cat
background: portrait.png
fill_squares: true
squares:
  5: {name: Home, icon: {file: portrait.png, crop: false}}
