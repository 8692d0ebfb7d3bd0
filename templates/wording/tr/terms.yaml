dice:
  all: '{{ "zarı" if n == 1 else "iki zarı birlikte" if n == 2 else n ~ " zarı birlikte" }}'
  some: '{{ "tek zar" if n == 1 else n ~ " zar" }}'
  marked: üzerinde {{ faces }} yazan {{ "tek zarı" if n == 1 else n ~ " zarı" }}
  spinner: '{{ "üzerinde " ~ faces ~ " yazan " if faces }}{{ n ~ " " if n > 1 }}çarkı'
  pyramids: '{{ n ~ " " if n > 1 }}piramit zarı'
throw:
  face: '{{ n }}'
  total: toplam {{ n }}
  any: en az bir tane {{ n }}
  doubles: '{{ "hep aynı sayı" if dice > 2 else "iki aynı sayı" }}'
square:
  shortcut: Kestirme
  setback: Aksilik
  again: Çifte hamle
  trap: Tuzak
  question: Soru
  swap: Yer değiştirme
  stop: Durak
  rest: Mola
  throw: Ek hak
  toll: Geçiş ücreti
  bonus: Ödül
  bets: Bahis
  task: Kare
  other: Özel kare
track:
  blue: Mavi parkur
  brown: Kahverengi parkur
  red: Kırmızı parkur
  green: Yeşil parkur
  yellow: Sarı parkur
  orange: Turuncu parkur
  purple: Mor parkur
  pink: Pembe parkur
times: '{{ {1: "bir", 2: "iki", 3: "üç", 4: "dört", 5: "beş"}.get(n, n) }} kez'
bank: banka
badges: '{{ n }} “{{ topic }}” rozeti'
