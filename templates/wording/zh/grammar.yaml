name: Chinese
also_called: 中文, 简体中文, 汉语, 普通话, Simplified Chinese, Mandarin
spaces: 'no'
capitals: 'no'
plurals: other
amount: >-
  {{ n }}{% if noun.endswith("币") %}枚{% elif noun.endswith(("星", "心", "糖", "糖果", "豆", "豆子", "石", "珠", "坚果", "橡果")) %}颗{%
  elif noun.endswith(("卡", "卡片", "牌", "票", "贴纸")) %}张{% elif noun.endswith(("饼干", "金子", "蛋糕", "巧克力", "奶酪")) %}块{% elif
  noun.endswith(("鱼", "命")) %}条{% elif noun.endswith(("叶", "叶子")) %}片{% elif noun.endswith(("萝卜", "羽毛", "骨头", "香蕉"))
  %}根{% elif noun.endswith("花") %}朵{% elif noun.endswith("钥匙") %}把{% elif noun not in ("分", "点", "元") %}个{% endif %}{{
  noun }}
players: '{{ n }}个{{ one }}'
comma: 、
pause: ，
decimal_mark: .
percent: '{{ n }}%'
and: '{{ others }}和{{ last }}'
and_then: '{{ others }}，{{ last }}'
or: '{{ others }}或{{ last }}'
quote: “{{ words }}”
plural_of: '{{ noun }}'
singular_of: '{{ noun }}'
before_numbers: '{#none#}'
not_before_paths: '{#none#}'
