group: Grupa {{ n }}
groups: Grupy {{ first }}–{{ last }}
mark: G{{ n }}
version: Wersja {{ letter }}
set: Zestaw {{ letter }}
level: 'Poziom: {{ name }}'
card:
  answer_is: 'Odpowiedź:'
  answer_to: Odpowiedź {{ n }}
key:
  by_card: Numery są takie jak na kartach.
  by_square: Numery są takie jak na polach.
  keeper: Jedna osoba trzyma tę kartkę zakrytą i zagląda do niej dopiero wtedy, gdy padnie odpowiedź.
sheet: Dla nauczyciela
sized: '{{ n | count("grupę", "grupy", "grup") }} po {{ size }} os.'
figure:
  pupils: '{{ n | plural("uczeń", "uczniów") }}'
  groups: '{{ n | plural("grupa", "grupy", "grup") }}'
  sheets: liczba kartek
  minutes: średni czas gry w minutach
print:
  title: Wydrukuj
  one_sided: >-
    Wydrukuj ten plik raz, jednostronnie i w rzeczywistym rozmiarze (100%). Razem z tą stroną to {{ n | count("kartka",
    "kartki", "kartek") }}.
  two_sided: >-
    Wydrukuj ten plik raz, dwustronnie (odwracanie wzdłuż długiej krawędzi) i w rzeczywistym rozmiarze (100%). Razem z
    tą stroną to {{ n | count("kartka", "kartki", "kartek") }}. Plansze i elementy mają pusty tył.
  collated: >-
    Kartki wychodzą grupa po grupie. Na kartkach, kartach i elementach jest numer grupy (G1, G2, …), więc zguby łatwo
    wracają na miejsce.
  answers: 'Dla siebie wydrukuj answers.pdf: w tym pliku nie ma odpowiedzi.'
  shared_rules: 'Instrukcja jest zaraz za tą stroną, jedna dla całej klasy: przeczytaj ją na głos albo wywieś.'
  group_keys: Każda grupa ma wśród swoich kartek klucz odpowiedzi.
  on_card: Odpowiedzi są na kartach, więc grupy sprawdzają się same. Ich spis znajdziesz w answers.pdf.
  on_back: Odpowiedzi są na odwrocie kart. Ich spis znajdziesz w answers.pdf.
cut:
  title: Wytnij
  shared: 'Kartki z elementami są wspólne dla kilku grup: przed rozdaniem rozetnij je wzdłuż długiej linii.'
  pieces: 'Zestaw dla grupy {{ size }}-osobowej: {{ pieces | all }}.'
  stack: >-
    Tnij wzdłuż linii ciągłych, zginaj wzdłuż przerywanych. Kartki jednego rodzaju tnie się w tych samych miejscach,
    więc gilotyna poradzi sobie z całym plikiem.
  tiles: Każda plansza to {{ n | count("kartka", "kartki", "kartek") }} do przycięcia i sklejenia.
  fold: Zegnij każdą kartę wzdłuż linii przerywanej, nadrukiem na zewnątrz, i sklej.
  own_cards: karty pytań z jej zestawu
bring:
  title: Przynieś
  tools: Nożyczki, klej w sztyfcie i kopertę dla każdej grupy.
  dice: >-
    W miarę możliwości {{ n | count("zwykłą kostkę", "zwykłe kostki", "zwykłych kostek") }}, żeby nie składać
    papierowych.
  clips: Ołówek i spinacz do każdej ruletki.
play:
  title: Grajcie
  groups: Utwórz {{ groups | all }}.
  time: Gra trwa około {{ n }} min, nie licząc wycinania.
  limit: >-
    Ogłoś koniec po {{ n | count("minucie", "minutach", "minutach", "minuty") }}. Instrukcja mówi, kto wtedy wygrywa.
  versions: >-
    Pytania są ułożone na {{ n | count("sposób", "sposoby", "sposobów") }}. Sadzaj obok siebie grupy z różnymi wersjami;
    każda wersja ma własny klucz.
  orders: >-
    Pytania są ułożone na {{ n | count("sposób", "sposoby", "sposobów") }}. Sadzaj obok siebie grupy z różnymi wersjami.
  levels: 'Grupy mają pytania na różnych poziomach, ale widzą tylko literę: {{ sets | join(", ") }}.'
table:
  set: Zestaw, poziom
  group: Grupa
  pupils: Uczniowie
  version: Wersja
  pages: Strony
  names: Imiona
checks:
  none: >-
    Ktoś inny bierze kartę z wierzchu i ją czyta. Odpowiedz na głos, a pozostali ocenią, czy to wystarczy. Potem karta
    wraca na spód stosu.
  card: >-
    Ktoś inny bierze kartę z wierzchu, czyta pytanie i porównuje twoją odpowiedź z drobnym drukiem na dole. Potem karta
    wraca na spód stosu.
  back: Przeczytaj kartę z wierzchu i odpowiedz na głos. Potem odwróć ją, sprawdź i włóż na spód stosu.
  spoken_squares: >-
    Gdy staniesz na polu z napisem lub obrazkiem, powiedz coś o nim albo wykonaj polecenie. Pozostali słuchają i
    pomagają. Twój pionek zostaje na miejscu.
  face_up: Potasujcie karty pytań i połóżcie je pytaniami do góry.
  stays: Jeśli zasada nie mówi inaczej, pionek zostaje na miejscu bez względu na odpowiedź.
  need_key: 1 klucz odpowiedzi
