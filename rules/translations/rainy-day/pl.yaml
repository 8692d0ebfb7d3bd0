# Model-written.
language: pl
texts:
  Cloud: Chmura
  Sunshine: Słońce
  The sun peeps out and chases the cloud away.: Słońce wygląda zza chmury i ją przegania.
  Apple: Jabłko
  One bite, and your little legs run twice as fast.: Jeden kęs i nóżki biegną dwa razy szybciej.
  Burrow: Norka
  A game won together, with a colour die and a rain cloud to beat.:
    'Gra, którą wygrywa się razem: z kolorową kostką, na wyścigi z deszczową chmurą.'
  Home Before the Rain: Zdążyć przed deszczem
  The little hedgehogs are playing in the meadow when a big grey cloud rolls up. Can they all get home and dry?:
    Małe jeżyki bawią się na łące, gdy nadciąga wielka szara chmura. Czy wszystkie wrócą do domu suche?
