entry: Çıkış karesi
entry_brief: Oyuna kendi renginden gir
own: Kendi karelerin
own_brief: Yalnızca bu işaretli piyonlar için
sealed: İşaretli kare
sealed_brief: Yalnızca üzerindeki işaret için geçerli
