# Model-written.
language: fr
texts:
  Cloud: Nuage
  Sunshine: Soleil
  The sun peeps out and chases the cloud away.: Le soleil pointe son nez et chasse le nuage.
  Apple: Pomme
  One bite, and your little legs run twice as fast.:
    Une bouchée, et tes petites pattes vont deux fois plus vite.
  Burrow: Terrier
  A game won together, with a colour die and a rain cloud to beat.:
    Un jeu coopératif, avec un dé de couleurs et un nuage à devancer.
  Home Before the Rain: Rentrons avant la pluie !
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Les petits hérissons jouent dans le pré quand arrive un gros nuage gris. Rentreront-ils tous au sec ?
