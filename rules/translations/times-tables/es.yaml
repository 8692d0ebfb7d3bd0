# Model-written.
language: es
texts:
  Times Table Race: La carrera de las tablas
  A race with a multiplication in every plain square.:
    Una carrera con una multiplicación en cada casilla normal.
  The bell has rung and the race is on. Who knows their tables best?:
    Ha sonado el timbre y empieza la carrera. ¿Quién se sabe mejor las tablas?
  Bicycle: Bicicleta
  Bright idea: Buena idea
  Banana skin: Piel de plátano
