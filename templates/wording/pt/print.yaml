credit_own: Feito com boardgen
credit_openmoji: Feito com boardgen · Emojis do OpenMoji (openmoji.org), CC BY-SA 4.0
credit_short: 'Emojis: OpenMoji.org, CC BY-SA 4.0'
ruler: '{{ cm }} cm{% if not short %} se impresso em tamanho real{% endif %}'
tile: Tabuleiro, folha {{ number }} de {{ count }}
tile_first: Comece por esta folha e cole as outras nela, em ordem.
tile_glue: >-
  Corte a margem na linha pontilhada. Cole esta folha sobre as anteriores, com a borda cortada junto às setas e o
  desenho encaixado.
tile_brief: Corte no pontilhado, cole nas setas
board: Tabuleiro
rules: Regras
tokens: Peças
cards: Cartas
answers: Respostas
kit: Jogo completo
class: Kit da turma
tile_empty: Esta folha fica em branco de propósito.
