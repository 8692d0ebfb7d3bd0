spinner: |
  掷出 => 转到
  掷 => 转
  点数 => 数字
  骰子 => 转盘
cards: |
  掷出 => 翻到
  掷 => 翻
  再掷 => 再翻卡
  再掷一次 => 再翻一张
  每掷一次 => 每翻一张
  第一次掷 => 第一张卡
  掷之前 => 翻卡之前
  点数 => 数字
  特殊点数 => 特殊行动卡
  骰子 => 行动卡
  相同的骰子 => 相同的卡堆
  effects.do.roll_again => 再翻{{ "一" if n == 1 else "两" if n == 2 else n }}张行动卡
  effects.brief.roll_again => 再翻{{ "一" if n == 1 else "两" if n == 2 else n }}张
  examples.you.again => 可以再翻{{ "一" if n == 1 else n }}张
  play.earned_throws => 可以再翻{{ "一" if n == 1 else n }}张。
sticks: 骰子 => 签
