token: jeton, jetonlar
counter: pul, pullar
chip: fiş, fişler
coin: madeni para, madeni paralar
ducat: duka, dukalar
point: puan, puanlar
star: yıldız, yıldızlar
heart: kalp, kalpler
life: can, canlar
gem: mücevher, mücevherler
sweet: şeker, şekerler
candy: şeker, şekerler
cookie: kurabiye, kurabiyeler
bean: fasulye, fasulyeler
apple: elma, elmalar
egg: yumurta, yumurtalar
nut: fındık, fındıklar
leaf: yaprak, yapraklar
fish: balık, balıklar
shell: deniz kabuğu, deniz kabukları
key: anahtar, anahtarlar
gold: altın, altınlar
