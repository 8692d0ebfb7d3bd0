players: 2
tracks:
  lane: {length: 12, pieces_each: 2, shared: 3-8, home: 11-12}
