title: Bizim oyunumuz
name: Oyunumuzun adı
by: Hazırlayanlar
players: Oyuncular
aim: Oyunun amacı
needs: Gerekenler
setup: Hazırlık
turn: Sıra sende
special: Özel kareler
end: Oyunun sonu
hint:
  aim: Herkes ne yapmaya çalışıyor?
  needs: Piyon, zar, kart… Başka ne gerekiyor?
  setup: Ne nereye konur, kim başlar?
  turn: Önce ne yapılır, sonra ne?
  special: Her işareti çiz ve orada ne olduğunu yaz.
  end: Kim kazanır? Sonda tam sayı gelmesi gerekir mi?
tally:
  sheet: Hangisi daha olası?
  name: Adı soyadı
  guess: 'Önce tahmin et: en çok hangi {{ "toplam" if dice > 1 else "sayı" }} gelecek?'
  throw: '{{ n }} kez zar at{{ " ve her seferinde gelen sayıları topla" if dice > 1 }}. Her sonuç için bir çizgi çek.'
  draw: Aşağıdan yukarıya, her çizgi için bir kutu boya.
  compare: Grafiğini arkadaşlarınınkiyle karşılaştır. Neler benziyor? Neden?
  face: Sayı
  total: Toplam
  marks: Çetele
  count: Sıklık
