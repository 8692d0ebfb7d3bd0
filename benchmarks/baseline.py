"""The yardstick: a bare reportlab script that draws 63 numbered squares."""

import sys

from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas(sys.argv[1], pagesize=landscape(A4))
for number in range(63):
    x, y = (20 + number % 9 * 25) * mm, (20 + number // 9 * 25) * mm
    canvas.rect(x, y, 25 * mm, 25 * mm)
    canvas.drawCentredString(x + 12.5 * mm, y + 11 * mm, str(number + 1))
canvas.save()
