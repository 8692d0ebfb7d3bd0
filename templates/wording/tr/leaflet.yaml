aim:
  heading: Amaç
  square: '{{ n }}{{ ". kareye" if (n | string).isdigit() else " karesine" }} ilk sen ulaş.'
  end: Parkurunun sonuna ilk sen ulaş.
  amount: Herkesten önce {{ amount }} topla.
  laps: Herkesten önce {{ n }} tur tamamla.
  laps_several: Herkesten önce, piyonlarının her biriyle {{ n }} tur tamamla.
  either: '{{ first }} Ya da: {{ second }}'
  home: >-
    {{ "Piyonunu" if n == 1 else "İki piyonunu da" if n == 2 else n ~ " piyonunun hepsini" }} herkesten önce yuvaya
    ulaştır.
  topics: Herkesten önce her konudan bir rozet kazan.
notes: Aklında olsun
reminders: '{{ n }} hatırlatma kartı'
