players: 2-4
length: 44
finish: exact
pieces_each: 4
shared: {squares: 1-40, ring: 40, corners: 4}
home: 41-44
own_pieces: block
blockade: false
protected: 1, 21
meet: bump
enter_on: 6
enter_tries: 3
seconds: {throw: 6, waiting: 1, question: 30, card: 5, choice: 2}
