"""From files to a kit, for the command line, for Python and for the live page alike.

    read       files, saved or not   ->  Game      `read.read_game`
    examine    Game                  ->  Report    `examine.for_printing`, or `examine.in_full` for `check`
    draw       Game, the Facts       ->  Kit       `produce.checked_kit` examines and draws
    write      Kit                   ->  files     `produce.build_kit` does that and writes

Each module imports only what its stage needs, so reading a game does not wait for numpy, nor checking one for fonts.
"""
