# What other files say at the top level, said in a track.
tracks:
  lane:
    length: 20
    start: 1
    finish: exact
    chain: never
    dice_from: {15: d4}
    play_with: spinner
    paint: [red, blue]
    numbers: false
    safe_start: false
    enter_on: 6
    enter_tries: 2
    first_throw: {6: {go_to: 5}}
    from_start: {6: {go_to: 3}}
    throws: {6: {roll_again: 1}}
    paths: {wood: {from: 4, to: 9, length: 2}}
    protected: 7
    pawns: cat
  road: {length: 12, pieces_each: 3, own_pieces: share, blockade: 3}
