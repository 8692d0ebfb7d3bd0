format: 1
title_at: top left
tracks:
  six: {length: 20, layout: 6}
  wave: {length: 12, layout: {path: "M 0 0 C 90 0 10 60 100 60"}}
  rows: {length: 12, columns: 4}
