# Model-written.
language: tr
texts:
  Rosette: Çiçek
  The flower of the goddess Inanna brings luck.: Tanrıça İnanna’nın çiçeği şans getirir.
  A race for two from ancient Sumer, with a fight for the middle lane.:
    Eski Sümer’den, orta yol için çekişilen iki kişilik bir yarış.
  The Royal Game of Ur: Ur Kraliyet Oyunu
  Some 4,500 years ago, the kings and queens of Ur took this game with them to their graves. Now it is your turn.:
    Yaklaşık 4.500 yıl önce Ur kralları ve kraliçeleri bu oyunu mezarlarına götürdü. Şimdi sıra sende.
  No rules were found with the oldest boards. The route and the throws follow Irving Finkel’s reconstruction.:
    En eski oyun tahtalarının yanında kural bulunamadı. Yol ve atışlar Irving Finkel’in yorumuna dayanır.
  The middle rosette holds one pawn only. While your opponent is on it, you cannot land there.:
    Ortadaki çiçeğe tek piyon sığar. Rakibin oradayken o karede duramazsın.
