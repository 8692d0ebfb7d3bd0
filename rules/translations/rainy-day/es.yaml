# Model-written.
language: es
texts:
  Cloud: Nube
  Sunshine: Sol
  The sun peeps out and chases the cloud away.: El sol se asoma y espanta a la nube.
  Apple: Manzana
  One bite, and your little legs run twice as fast.: Un mordisco y tus patitas corren el doble.
  Burrow: Madriguera
  A game won together, with a colour die and a rain cloud to beat.:
    Un juego cooperativo, con un dado de colores y una nube a la que ganar.
  Home Before the Rain: ¡A casa, que llueve!
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Los pequeños erizos juegan en el prado cuando asoma un nubarrón gris. ¿Llegarán todos a casa sin mojarse?
