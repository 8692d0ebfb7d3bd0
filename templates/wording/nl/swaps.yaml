spinner: |
  gooi => draai
  gooi met => draai aan
  gooit => draait
  gooide => draaide
  gooien => draaien
  worp => draai
  worpen => draaibeurten
  openingsworp => openingsdraai
  met dezelfde dobbelstenen => aan dezelfde draaischijf
  tellen alleen de dobbelstenen => telt alleen de draaischijf
  dobbelstenen => draaischijven
cards: |
  gooi => trek
  gooi met => trek
  gooit => trekt
  gooide => trok
  gooien => trekken
  worp => kaart
  worpen => kaarten
  openingsworp => openingskaart
  met dezelfde dobbelstenen => van dezelfde stapel
  tellen alleen de dobbelstenen => telt alleen de kaart
  dobbelstenen => kaarten
  jezelf vrij gooien => vrij met de juiste kaart
sticks: |
  dobbelstenen => stokjes
