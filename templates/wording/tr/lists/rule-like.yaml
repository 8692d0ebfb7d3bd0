money: jeton|para|puan|altın|pul
numbers: [bir, iki, üç, dört, beş, altı]
rules:
  start: (başa|başlangıca) (geri )?(dön|git)
  go_to: N(\.| numaralı) kareye (geri )?(git|dön|ilerle|atla)
  back: N (kare|adım) (geri( git| gel| dön)?|gerile)
  forward: N (kare|adım) (ilerle|ileri( git)?)
  miss_turns: N (el|tur) bekle
  roll_again: (tekrar|yeniden|bir daha) (zar at|oyna)
  pay: ^N \w+ öde
  gain: ^N (jeton|para|puan|altın|pul) (al|kazan)
