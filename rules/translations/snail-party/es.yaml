# Model-written.
language: es
texts:
  Strawberry: Fresa
  Toadstool: Seta
  Watering can: Regadera
  Sunflower: Girasol
  Butterfly: Mariposa
  Hold on tight! The butterfly gives you a ride.: ¡Agárrate bien! La mariposa te lleva volando.
  Honey: Miel
  So sweet, and so sticky!: ¡Qué dulce y qué pegajosa!
  Party: Fiesta
  A colour race with cards, for children who cannot count yet.:
    Una carrera de colores con cartas, para quienes aún no saben contar.
  The Snails’ Party: La fiesta de los caracoles
  There is cake at the end of the garden, and every snail is invited. Who will be there first to blow out the candles?:
    Hay tarta al fondo del jardín y todos los caracoles están invitados. ¿Quién llegará primero para soplar las velas?
