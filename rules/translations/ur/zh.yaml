# Model-written.
language: zh
texts:
  Rosette: 花饰
  The flower of the goddess Inanna brings luck.: 女神伊南娜之花会带来好运。
  A race for two from ancient Sumer, with a fight for the middle lane.: 来自古代苏美尔的双人棋，中间的通道是必争之地。
  The Royal Game of Ur: 乌尔王棋
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    大约4500年前，乌尔的国王和王后把这副棋带进了陵墓。现在轮到你来玩了。
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    最古老的棋盘出土时没有附带规则。这里的路线和掷法依据欧文·芬克尔的复原。
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    正中的花饰格只能停一枚棋子。对手在上面时，你不能停入。
