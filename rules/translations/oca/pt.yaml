# Model-written.
language: pt
texts:
  Goose: Ganso
  Bridge: Ponte
  Inn: Pousada
  Dice: Dados
  Well: Poço
  Maze: Labirinto
  Prison: Prisão
  Skull: Caveira
  The Spanish game, where you fly from goose to goose and throw again.:
    O jogo espanhol, em que você voa de ganso em ganso e joga de novo.
  In Spain, everyone calls out the rhyme as they fly from goose to goose.:
    Na Espanha, todos recitam o versinho ao voar de ganso em ganso.
  Spanish families differ on the dice, the inn, the well, the maze and the prison. These are common choices.:
    Na Espanha, cada família joga os dados, a pousada, o poço, o labirinto e a prisão de um jeito. Estas são escolhas comuns.
