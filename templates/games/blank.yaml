# The track and the die of `boardgen build --blank`, where no game is named.
length: 27
layout: grid
theme: school
