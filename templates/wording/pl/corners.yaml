entry: Wejście
entry_brief: Wchodzisz na swoim kolorze
own: Własne pola
own_brief: Tylko dla pionków z tym znakiem
sealed: Pole ze znakiem
sealed_brief: Działa tylko na pionki z tym znakiem
