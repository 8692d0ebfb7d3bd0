box: 包装盒
lid: 盒盖
tray: 盒底
envelope: 收纳袋
certificate: 奖状
contents: 内含配件
inside: 内部尺寸：{{ sides }}毫米
paper: 建议用薄卡纸打印。
date: 日期
signed: 签名
how:
  fold: 沿虚线向后折，让图案朝外。
  walls: 把四个粘贴片粘在两条短边的内侧。
  close: 等胶水干透，把盒盖盖在盒底上。
  everything: 把棋盘和规则对折两次，先放进盒子，再放上配件。
  pieces: 放入配件。棋盘和规则另行保管。
  slit: 沿实线剪下，并剪开背面的插口。
  back: 把底面和背面粘在四个粘贴片上。
  tuck: 装好配件，把袋盖的插舌插进插口。
awarded: 特此颁发给
winner:
  for: 祝贺你赢得
  cheer: 你真棒！
team:
  for: 祝贺你们携手赢得
  cheer: 最佳团队！
