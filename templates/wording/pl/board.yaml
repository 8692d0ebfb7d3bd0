name: Plansza
start: START
home: DOMEK
players: '{{ (least | count("gracz", "graczy")) if least == most else least ~ "–" ~ most ~ " graczy" }}'
ages: wiek {{ ages }}
laps: '{{ n | count("okrążenie", "okrążenia", "okrążeń") }}'
goal: wygrywa, kto zbierze {{ amount | case("acc") }}
together: wygrywacie razem
all_topics: wygrywa, kto zdobędzie {{ "obie odznaki" if n == 2 else n | count("odznakę", "odznaki", "odznak") }}
legend:
  track_for: '{{ who | cap }}'
  first_throw: Pierwszy rzut
  from_start: Na starcie
  enter: Wyjście
  enter_brief: Wyrzuć {{ throw }}, by ruszyć ze startu
  toll: >-
    Gdy spotkasz {{ {"dzieci": "dziecko", "dorośli": "dorosłego"}.get(who, "kogoś z grupy „" ~ who ~ "”" if who else
    "kogoś na skrzyżowaniu") }}
  landed_on: Gdy ktoś{{ " z twojej trasy" if tracks }} cię dogoni
  landing_on: Gdy dogonisz kogoś{{ " ze swojej trasy" if tracks }}
  pay_them: zapłać tej osobie {{ amount | case("acc") }}
  when_rescued: po uwolnieniu {{ what }}
  then: potem {{ what }}
  rescue_swaps: zamień się miejscami
  passing: '{{ name }}, po drodze'
  sent: Na {{ to }}, gdy trafiasz tu z {{ n }}
  nothing: Nic się nie dzieje
  in_a_row: '{{ n }} razy z rzędu: {{ what }}'
  no_effect: Nie działa
  no_effect_brief: Pole, na które trafisz, nie działa
  safe: Bezpiecznie
  safe_brief: Tu spotkanie niczym nie grozi
  protected: Ochrona
  protected_brief: Tu nie wolno stanąć na innym graczu
  badge: weź odznakę
  dice: '{{ "Od pola " ~ n if n else "Od tego pola" }}'
  dice_brief: '{{ use | cap }}'
  bet: Zakłady
  bet_brief: Kto stanie na twoim zakładzie, płaci ci {{ amount | case("acc") }}
  bet_fee: '{% if free %}({{ free }} bez opłaty, potem opłata: {{ amount }}){% else %}(opłata: {{ amount }}){% endif %}'
  by_choice: 'Na {{ fork }} możesz skręcić: {{ n | count("krok", "kroki", "kroków") }} do {{ to }}'
  by_landing: 'Stając na {{ fork }}, musisz skręcić: {{ n | count("krok", "kroki", "kroków") }} do {{ to }}'
  color: Kolor
  color_brief: Idź na najbliższe pole w tym kolorze
  colors: '{{ "Podwójny kolor" if n == 2 else "Kolor kilka razy" }}'
  colors_brief: '{{ "Idź na drugie pole w tym kolorze" if n == 2 else "Idź na ten kolor tyle razy, ile go widać" }}'
  picture: Obrazek
  picture_brief: Idź do tego obrazka, nawet do tyłu
  rival: Rywal
  rival_brief: Robi krok, a ty stoisz
  head_start: Fory
  head_start_brief: >-
    Stąd {{ "zaczynają" if seats | length + (1 if youngest else 0) > 1 else "zaczyna" }} {{ ["najmłodszy gracz" if
    youngest, (seats | length | plural("gracz", "gracze")) ~ " " ~ (seats | all) if seats] | select | all }}
  marked: oznaczone pole
  by_choice_unnumbered: Na rozwidleniu możesz skręcić
  by_landing_unnumbered: Stając na rozwidleniu, musisz skręcić
  offer: Możesz
  offer_brief: Skorzystaj albo nie
  more: I nie tylko
  more_brief: Patrz instrukcja
places:
  jokers: Jokery
  pot: Pula
  questions: Pytania
