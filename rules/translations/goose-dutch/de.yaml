# Model-written.
language: de
texts:
  Goose: Gans
  Bridge: Brücke
  Inn: Gasthaus
  Well: Brunnen
  Maze: Irrgarten
  Prison: Gefängnis
  Death: Tod
  The old Dutch rules, where geese block each other and rescuers are trapped.:
    Die alten niederländischen Regeln, bei denen Gänse einander blockieren und Retter festsitzen.
  Old Dutch Goose: Altholländisches Gänsespiel
  On the narrow dykes of Holland, no two geese can stand side by side.:
    Auf Hollands schmalen Deichen haben keine zwei Gänse nebeneinander Platz.
