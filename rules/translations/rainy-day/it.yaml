# Model-written.
language: it
texts:
  Cloud: Nuvola
  Sunshine: Sole
  The sun peeps out and chases the cloud away.: Il sole fa capolino e scaccia la nuvola.
  Apple: Mela
  One bite, and your little legs run twice as fast.: Un morso, e le tue zampette corrono il doppio.
  Burrow: Tana
  A game won together, with a colour die and a rain cloud to beat.:
    Un gioco cooperativo, con un dado a colori e una nuvola da battere.
  Home Before the Rain: A casa, che piove!
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    I piccoli ricci giocano nel prato quando arriva un nuvolone grigio. Torneranno tutti a casa asciutti?
