credit_own: boardgen ile yapıldı
credit_openmoji: 'boardgen ile yapıldı · Emojiler: OpenMoji (openmoji.org), CC BY-SA 4.0'
credit_short: 'Emojiler: OpenMoji.org, CC BY-SA 4.0'
ruler: '{% if not short %}Gerçek boyutta yazdırılınca {% endif %}{{ cm }} cm'
tile: Oyun alanı, sayfa {{ number }}/{{ count }}
tile_first: Bu sayfayla başlayın, diğerlerini sırayla buna yapıştırın.
tile_glue: >-
  Kenar payını noktalı çizgiden kesin. Kesik kenarı oklara getirip resmi denkleştirerek bu sayfayı öncekilere
  yapıştırın.
tile_brief: Noktalardan kes, oklara yapıştır
board: Oyun alanı
rules: Kurallar
tokens: Parçalar
cards: Kartlar
answers: Cevaplar
kit: Tam takım
class: Sınıf seti
tile_empty: Bu sayfa bilerek boş bırakılmıştır.
