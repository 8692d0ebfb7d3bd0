# Model-written.
language: pt
texts:
  Cloud: Dona Nuvem
  Sunshine: Sol
  The sun peeps out and chases the cloud away.: O sol aparece e espanta a nuvem.
  Apple: Maçã
  One bite, and your little legs run twice as fast.: Uma mordida, e as perninhas correm o dobro.
  Burrow: Toca
  A game won together, with a colour die and a rain cloud to beat.:
    Um jogo para vencer juntos, com um dado de cores, contra uma nuvem de chuva.
  Home Before the Rain: Corre, que Vem Chuva!
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Os ouricinhos brincam no campo quando aparece uma nuvem grande e cinzenta. Será que todos chegam sequinhos em casa?
