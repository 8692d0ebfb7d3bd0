sentence: '{{ who ~ " " ~ what if who else what }}'
player: اللاعب {{ n }}{{ " (" ~ side ~ ")" if side }}
square:
  'on': في الخانة {{ n }}{{ " (" ~ name ~ ")" if name }}
  to: إلى الخانة {{ n }}{{ " (" ~ name ~ ")" if name }}
  past: الخانة {{ n }}{{ " (" ~ name ~ ")" if name }}
start:
  'on': في البداية
  to: إلى البداية
missed: يفوته دور {{ place }}.
held: ما زال عالقًا {{ place }}.
laid_joker: يلعب بطاقة جوكر قيمتها {{ n }}.
threw: يحصل على {{ throw }}{{ "، فالمجموع " ~ total if total }}.
stayed:
  held: ما زال عالقًا {{ place }}.
  enter: يحتاج إلى رمية أخرى ليغادر البداية.
  overshoot: يزيد العدد عن حاجته، فيبقى {{ place }}.
  blocked: يجد الخانة مشغولة، فيبقى {{ place }}.
  zero: يبقى {{ place }}.
  once: سبق أن وقف هنا في هذه الحركة، فيبقى {{ place }}.
  no_leader: ليس أمامه من يبدّل معه.
  own: كان سيقف على أحد بيادقه، فيبقى {{ place }}.
  protected: كان سيقف على بيدق محمي، فيبقى {{ place }}.
  blockade: يعترضه حاجز، فيبقى {{ place }}.
  no_move: ليس له بيدق يستطيع الحركة.
walked:
  forward: يتقدّم {{ n | count("خطوة واحدة", "# خطوات", "خطوتين", "# خطوة") }} {{ to }}.
  back: يرجع {{ n | count("خطوة واحدة", "# خطوات", "خطوتين", "# خطوة") }} {{ to }}.
  bounced: يتجاوز النهاية، فيرجع بالباقي {{ to }}.
  stopped: يتقدّم {{ to }}، حيث يتوقف الجميع.
jumped: '{{ {"on": "يتقدّم", "back": "يرجع", "to": "ينتقل مباشرة"}[way] }} {{ to }}.'
passed: يتجاوز {{ place }} في طريقه.
answered: '{{ "يجيب إجابة صحيحة" if right else "يخطئ في الإجابة" }}.'
drew: يسحب بطاقة «{{ deck }}»{{ " (" ~ text ~ ")" if text }}.
took: يأخذ {{ amount | case("acc") }} من {{ "الحصّالة" if pot else "المخزون" if supply else "البنك" }}.
paid: >-
  يدفع {{ amount | case("acc") }} إلى {{ other if other else "الحصّالة" if pot else "المخزون" if supply else "البنك"
  }}{{ "، وهذا كل ما معه" if short }}.
cannot_pay: ليس معه ما يدفعه.
got_joker: يأخذ بطاقة جوكر قيمتها {{ n }}.
must_miss: عليه أن ينتظر {{ n | count("دورًا واحدًا", "# أدوار", "دورين", "# دورًا", "# دور") }}.
earned_throws: يكسب {{ n | count("رمية إضافية", "# رميات إضافية", "رميتين إضافيتين", "# رمية إضافية") }}.
caught: يعلق.
freed:
  rescue: يجد من ينقذه.
  throw: يتحرّر.
  turns: انتظر بما يكفي، فيتحرّر.
met: يقابل {{ others | all }}.
put: '{{ "يبدّل مكانه وينتقل" if swap else "يُرسل" }} {{ to }}.'
bet:
  laid: يراهن على الخانة {{ n }}.
  home: يسترد رهانه من الخانة {{ n }}.
  hit: توقف على رهان {{ other }}.
lapped: يكمل الدورة {{ n }}.
won: يفوز!
replaced:
  first_throw: رمية أولى خاصة!
  from_start: رمية خاصة من البداية!
  in_a_row: تكرّرت مرة أكثر من المسموح!
stalemate:
  release: علق الجميع، فيتحرّرون كلهم.
  draw: علق الجميع، فتنتهي اللعبة بالتعادل.
  wait: علق الجميع، ولن يتحرّك أحد بعد الآن.
endless: 'هذه الحركة لا تنتهي: فهي تعود دائمًا إلى {{ numbers | numbers }}.'
picked: '{{ "يختار" if choice else "عليه أن يحرّك" }} بيدقًا {{ place }}.'
turned_off: '{{ "يختار" if choice else "عليه أن يسلك" }} طريق «{{ name }}» {{ place }}.'
straight_on: يختار مواصلة السير {{ place }}.
offer:
  taken: يختار تطبيق القاعدة «{{ what }}».
  declined: يختار ترك القاعدة «{{ what }}».
  too_dear: ليس معه ما يكفي للقاعدة «{{ what }}».
tries_again: بقيت له {{ n | count("محاولة واحدة", "# محاولات", "محاولتان", "# محاولة") }}.
came_home: صار له في البيت {{ n }} من أصل {{ all }}.
put_pawn: له بيدق {{ place }}، فينتقل {{ to }}.
caught_pawn: يعلق له بيدق {{ place }}.
freed_pawn: يحرّر بيدقه {{ place }}.
own_numbers: يعدّ كل لاعب الخانات من بدايته هو.
badge: يكسب شارة «{{ topic }}».
