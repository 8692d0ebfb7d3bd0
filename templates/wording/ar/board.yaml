name: لوحة اللعب
start: البداية
home: البيت
players: >-
  {{ (least | count("لاعب واحد", "# لاعبين", "لاعبان", "# لاعبًا")) if least == most else least ~ "–" ~ most ~ " لاعبين"
  }}
ages: للأعمار {{ ages }}
laps: '{{ n | count("دورة واحدة", "# دورات", "دورتان", "# دورة") }}'
goal: يفوز أول من يجمع {{ amount | case("acc") }}
together: الجميع يفوز معًا
all_topics: يفوز أول من يجمع {{ "الشارتين" if n == 2 else "الشارات الـ" ~ n }}
legend:
  track_for: '{{ "ل" ~ who[1:] if who.startswith("ال") else "لـ" ~ who }}'
  first_throw: الرمية الأولى
  from_start: من خانة البداية
  enter: الانطلاق
  enter_brief: احصل على {{ throw }} لتغادر البداية
  toll: '{{ "لقاء لاعب من " ~ who if who else "لقاء عند التقاطع" }}'
  landed_on: إن وقف عليك أحد{{ " من مسارك" if tracks }}
  landing_on: إن وقفت على أحد{{ " من مسارك" if tracks }}
  pay_them: ادفع له {{ amount | case("acc") }}
  when_rescued: وبعد إنقاذك {{ what }}
  then: ثم {{ what }}
  rescue_swaps: بدّل مكانك
  passing: '{{ name }}، عند المرور'
  sent: في {{ to }}، إن أرسلتك {{ n }}
  nothing: لا يحدث شيء
  in_a_row: '{{ n }} على التوالي: {{ what }}'
  no_effect: بلا أثر
  no_effect_brief: لا أثر للخانة التي تصل إليها
  safe: أمان
  safe_brief: لا ضرر من اللقاء هنا
  protected: حماية
  protected_brief: لا يقف أحد على لاعب آخر هنا
  badge: خذ شارة الموضوع
  dice: '{{ "ابتداءً من " ~ n if n else "ابتداءً من هنا" }}'
  dice_brief: '{{ use }}'
  bet: الرهانات
  bet_brief: من يتوقف على رهانك يدفع لك {{ amount | case("acc") }}
  bet_fee: '{% if free %}({{ free }} مجانًا، ثم برسم {{ amount }}){% else %}(برسم {{ amount }}){% endif %}'
  by_choice: >-
    عند {{ fork }} لك أن تنعطف: تصل إلى {{ to }} بعد {{ n | count("خطوة واحدة", "# خطوات", "خطوتين", "# خطوة") }}
  by_landing: >-
    إن وقفت في {{ fork }} فانعطف: تصل إلى {{ to }} بعد {{ n | count("خطوة واحدة", "# خطوات", "خطوتين", "# خطوة") }}
  color: لون
  color_brief: تقدّم إلى الخانة التالية من هذا اللون
  colors: '{{ "لون مكرّر مرتين" if n == 2 else "لون مكرّر" }}'
  colors_brief: '{{ "تقدّم إلى ثاني خانة من هذا اللون" if n == 2 else "تقدّم إلى هذا اللون بعدد تكراره" }}'
  picture: صورة
  picture_brief: انتقل إلى الصورة، ولو كانت خلفك
  rival: الخصم
  rival_brief: خطوة للخصم، وتبقى أنت مكانك
  head_start: أسبقية
  head_start_brief: >-
    من هنا يبدأ {{ ["الأصغر سنًّا" if youngest, (seats | length | plural("اللاعب", "اللاعبون", "اللاعبان", "اللاعبون"))
    ~ " " ~ (seats | all) if seats] | select | all }}
  marked: الخانة المعلَّمة
  by_choice_unnumbered: عند المفترق لك أن تنعطف
  by_landing_unnumbered: إن وقفت عند المفترق فانعطف
  offer: لك الخيار
  offer_brief: اقبل أو ارفض
  more: وغير ذلك
  more_brief: راجع القواعد
places:
  jokers: الجوكر
  pot: الحصّالة
  questions: الأسئلة
