format: 1
length: 20
layout: {points: [10 80, 30 20, 60 70, 90 30]}
title_at: 50 10
