credit_own: 使用 boardgen 制作
credit_openmoji: 使用 boardgen 制作 · 图标来自 OpenMoji (openmoji.org), CC BY-SA 4.0
credit_short: 图标：OpenMoji.org, CC BY-SA 4.0
ruler: '{% if not short %}按实际大小打印时为{% endif %}{{ cm }}厘米'
tile: 棋盘（第{{ number }}张，共{{ count }}张）
tile_first: 从这一张开始，按顺序把其他各张粘上去。
tile_glue: 沿点线剪去白边，把剪好的边对准前面几张上的箭头，对齐图案后粘好。
tile_brief: 沿点线剪，对准箭头粘
board: 棋盘
rules: 游戏规则
tokens: 配件
cards: 卡片
answers: 答案
kit: 全套材料
class: 班级套装
tile_empty: 本页特意留白。
