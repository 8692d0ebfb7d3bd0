"""Writes 12-megapixel photos into the current folder: python benchmarks/stand_in_photos.py COUNT...

For each count there is a game, photos-COUNT.yaml, which uses so many of 1.jpg, 2.jpg and so on.
They have detail at every scale and grain, so that they are as large and as slow to decode as a phone's.
"""

import random
import sys
from pathlib import Path

from PIL import Image

SIZE = (4032, 3024)


def noise(chance: random.Random, across: int) -> Image.Image:
    size = (across, across * 3 // 4)
    return Image.frombytes("RGB", size, chance.randbytes(size[0] * size[1] * 3))


def write_photos(count: int) -> None:
    chance = random.Random(1)
    grain = noise(chance, SIZE[0])
    for number in range(1, count + 1):
        photo = noise(chance, 8)
        for across, share in ((48, 0.3), (250, 0.2), (1000, 0.15)):
            detail = noise(chance, across)
            photo = Image.blend(photo.resize(detail.size), detail, share)
        photo = Image.blend(photo.resize(SIZE, Image.Resampling.BILINEAR), grain, 0.06)
        tags = Image.Exif()
        tags[0x0112] = 6 if number % 2 else 1  # every other one is upright
        photo.save(f"{number}.jpg", quality=92, exif=tags)


def write_game(count: int) -> None:
    squares = [f"  {3 * number}: {{icon: {number}.jpg, roll_again: 1}}" for number in range(1, count)]
    lines = [f"length: {3 * count + 4}", f"centre: {count}.jpg", "squares:", *squares]
    Path(f"photos-{count}.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:]] or [12]
    write_photos(max(counts))
    for count in counts:
        write_game(count)
