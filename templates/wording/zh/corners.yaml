entry: 起步格
entry_brief: 从自己颜色的格子上路
own: 专属格
own_brief: 只有带这个标志的棋子能走
sealed: 标志格
sealed_brief: 只对带这个标志的棋子生效
