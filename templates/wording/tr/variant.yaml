marked: 'Şunlara dikkat: {{ subjects | join(" · ") }}'
gone: Bu çeşitte olmayanlar
