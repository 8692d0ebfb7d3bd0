spinner: |
  at => çevir
  atıyorsun => çeviriyorsun
  atıyor => çeviriyor
  atış => sayı
  atışlar => sayılar
  zar atmadan => çarkı çevirmeden
  zarlarla => çarkla
cards: |
  at => çek
  atıyorsun => çekiyorsun
  atıyor => çekiyor
  atış => kart
  atışlar => kartlar
  zar atmadan => kart çekmeden
  zarlarla => desteyle
sticks: |
  zar atmadan => çubukları atmadan
  zarlarla => çubuklarla
