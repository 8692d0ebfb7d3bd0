"""Formulas are found, set and kept whole, and all else is left as it was typed."""

import math
import subprocess
import sys
from random import Random

import pypdfium2
import pytest

import boardgen
from boardgen.drawing.pictures.fitted import picture
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Run, Shape
from boardgen.drawing.shapes import apply, bounds, groups, points_along, walk
from boardgen.drawing.text.lettering import Lettering, Style
from boardgen.drawing.text.maths.formula import Accented, Bracketed, Radical, Scripted, Stacked
from boardgen.drawing.text.maths.formula_finder import stretches
from support.reading import square

STYLE = Style(size=12)


def spelt(formula):
    def one(part):
        match part:
            case Stacked(above, below):
                return f"[{spelt(above)}|{spelt(below)}]"
            case Scripted(base, power, index):
                return spelt(base) + f"↓<{spelt(index)}>" * bool(index) + f"↑<{spelt(power)}>" * bool(power)
            case Radical(body, degree):
                return f"{spelt(degree)}√<{spelt(body)}>"
            case Bracketed(opening, body, closing):
                return opening + spelt(body) + closing
            case Accented(body, accent):
                return f"{accent}<{spelt(body)}>"
        return part.text

    return "".join(map(one, formula))


def read(text):
    return "".join(f"«{spelt(each.formula)}»" if each.formula else each.typed for each in stretches(text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Eat 3/4 of it.", "Eat «[3|4]» of it."),
        ("1 1/2 - 1/4", "«1[1|2]−[1|4]»"),
        ("2 100/3", "2 «[100|3]»"),
        ("What is 3/4?", "What is «[3|4]»?"),
        ("?/8 = 3/4", "«[?|8]=[3|4]»"),
        ("(x+1)/(x-1)", "«[x+1|x−1]»"),
        ("2x/3 + a/b", "«[2x|3]+[a|b]»"),
        ("1/2, 1/3 or ¼", "«[1|2]», «[1|3]» or «[1|4]»"),
        ("3/4kg", "«[3|4]»kg"),
        ("1/2 ÷ 1/4", "«[1|2]÷[1|4]»"),
        ("10^-3 * 2^(n+1)", "«10↑<−3>×2↑<n+1>»"),
        ("e^{2x}", "«e↑<2x>»"),
        ("2^3^2", "«2↑<3↑<2>>»"),
        ("(-2)^2", "«(−2)↑<2>»"),
        ("12 cm^2", "«12 cm↑<2>»"),
        ("9.8 m/s^2", "9.8 m/«s↑<2>»"),
        ("H_2O and x_1^2", "«H↓<2>O» and «x↓<1>↑<2>»"),
        ("sqrt(9/16) + cbrt(8) = √x", "«√<[9|16]>+3√<8>=√<x>»"),
        ("3 x 4 = __", "«3×4=__»"),
        ("7 + 8 =", "«7+8=»"),
        ("Is a half 1/2 a cake?", "Is a half «[1|2]» a cake?"),
        (r"$\frac12 \cdot \sqrt[3]{x}$", "«[1|2]·3√<x>»"),
        (r"\frac{1}{2} \times 4", "«[1|2]×4»"),
        (r"\((a+b)^2\)", "«(a+b)↑<2>»"),
        (r"$0,\overline{3}$", "«0,bar<3>»"),
        (r"Pay $5 for $\frac12$ or $2 + 3$", "Pay $5 for «[1|2]» or «2+3»"),
        (r"$50% \cdot 90^\circ$", "«50%·90°»"),
        (r"on 3\/4", "on 3/4"),
    ],
)
def test_formulas_are_read(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("25/12/2024", "1/2/24", "2024-12-25", "on 25/12", "03/04", "in 2023/24", "open 24/7", "at 3:45", "1914-1918"),
        *(
            "and/or",
            "he/she",
            "y/n",
            "w/o",
            "A/B",
            "50 km/h",
            "5 m/s",
            "60km/h",
            "ages 5-10",
            "a 3-D x-ray",
            "2 € / 3 €",
        ),
        *("$5 or $6", "$5+$6", "5$ and 6$", "£3/kg", "$1.50/2", "3€/kg", "https://example.org/1/2?a=b", "my_file_1"),
        *("c_t", "Question : 3", "l'a 2", "(a) 3 (b) 4", "Go back 3 - then wait", "Level 1 - a start", "Well done ^_^"),
    ],
)
def test_other_text_is_left_alone(typed):
    assert [(each.typed, each.formula, each.fault) for each in stretches(typed)] == [(typed, (), "")]


@pytest.mark.parametrize(
    "typed", ["sqrt(16", "x^", "2^(3", r"\frac{1}", r"\frac{1}{2", r"$\nope$", r"$\begin{matrix}1\end{matrix}$"]
)
def test_a_faulty_formula_prints_as_typed_with_a_warning(typed):
    line = Lettering(maths=True).line(typed, 0, 0, STYLE)
    assert "".join(item.text for item, _ in walk(line) if isinstance(item, Run)) == typed
    (finding,) = [group.finding for group in groups([line]) if group.finding]
    assert typed in finding.message


@pytest.mark.parametrize(
    ("make", "most", "far"),
    [
        (lambda n: "$" + r"\pi+".ljust(n, "1") + "$", 400, 9000),
        (lambda n: "$" + "x^{" * n + "1" + "}" * n + "$", 12, 2000),
        (lambda n: "sqrt(" * n + "1" + ")" * n, 12, 1500),
    ],
)
def test_a_formula_is_set_up_to_its_limits_and_beyond_them_stays_as_typed(make, most, far):
    assert [(bool(each.formula), each.fault) for each in stretches(make(most))] == [(True, "")]
    for typed in (make(most + 1), make(far)):
        found = stretches(typed)
        assert "".join(each.typed for each in found) == typed and any(each.fault for each in found)


@pytest.mark.parametrize("typed", [r"\frac{1}{2}", r"$2 \times 4$", r"Take \frac12"])
def test_latex_in_double_quotes_is_told(typed):
    (stretch,) = stretches(str(square(f'6: {{text: "{typed}"}}').text))
    assert "single quotes" in stretch.fault


def test_a_fraction_is_stacked_and_a_power_raised():
    runs = walk(Lettering(maths=True).line("3/4 + x^2", 0, 0, STYLE))
    ink = {run.text.strip(): bounds(run, matrix) for run, matrix in runs if isinstance(run, Run) and run.text != "/"}
    assert ink["3"].bottom < ink["+"].centre[1] < ink["4"].y
    assert ink["3"].centre[0] == pytest.approx(ink["4"].centre[0], abs=0.2)
    assert ink["2"].bottom < ink["x"].centre[1] and ink["2"].x > ink["x"].centre[0]


@pytest.mark.parametrize("width", [8, 15, 25, 40])
def test_a_formula_is_never_broken_and_lines_make_room(width):
    block = Lettering(maths=True).block("Is 1/2 + 1/4 = 3/4, or sqrt(1/9) = 1/3?", width, STYLE)
    first, second = (bounds(group, matrix) for group, matrix in formulas(block.at(0, 0)))
    assert block.fits and not first.overlaps(second)
    assert first.y >= 0 and second.bottom <= block.height
    assert not any(piece.text in ",?" for line in block.lines for piece in line[:1])


def formulas(text):
    return [(group, (1, 0, 0, 1, 0, 0)) for group in text.items if any(g.label == "formula" for g in groups([group]))]


def test_any_jumble_is_set_and_nothing_is_lost():
    random, lettering = Random(1), Lettering(maths=True)
    bits = [*"12x/^_(){}[]$ +-=?√½", "sqrt(", r"\frac", r"\sqrt", r"\left(", r"\right)", "cm", "\n", " ", "$"]
    jumbles = ["".join(random.choices(bits, k=random.randint(1, 14))) for _ in range(500)]
    for text in [*jumbles, "(" * 900, "2^" * 900, "√" * 900, "$" + "{" * 900 + "$", "(1/2)/" * 300 + "2", "1/x" * 300]:
        assert "".join(each.typed for each in stretches(text)) == text
        assert lettering.fit(text, Box(0, 0, 20, 9), STYLE).box.width <= 20.01


def test_formulas_stay_text_and_faults_have_their_line(tmp_path):
    text = "length: 4\nmaths: true\nsquares:\n  1: {text: 317/419}\n  2: {text: sqrt(16}\n"
    (tmp_path / "g.yaml").write_text(text)
    built = boardgen.build(boardgen.load(tmp_path / "g.yaml"), tmp_path / "out")
    assert [each.where.line for each in built.findings if "sqrt(16" in each.message] == [5]
    page = pypdfium2.PdfDocument(tmp_path / "out" / "board.pdf")[0].get_textpage().get_text_range()
    assert "317/419" in "".join(page.split())


def test_without_the_key_nothing_is_set_or_loaded():
    code = (
        "import sys; from boardgen.drawing.text.lettering import *; "
        "print(Lettering().line('3/4', 0, 0, Style()).items[0].text, [m for m in sys.modules if 'math' in m[1:]])"
    )
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert said.startswith("3/4") and "text.maths" not in said and "latex" not in said


@pytest.mark.parametrize(("time", "hour", "minute"), [("3:45", 112.5, 270), ("12:10", 5, 60), ("18.30", 195, 180)])
@pytest.mark.parametrize("mirror", [False, True])
def test_a_clock_has_numerals_and_true_hands(time, hour, minute, mirror):
    parts = list(walk(picture(square(f"6: {{icon: clock {time}}}").icon, Box(-1, -1, 2, 2), mirror=mirror)))

    def angle(point):
        return math.degrees(math.atan2(point[0], -point[1])) % 360

    hands = [[apply(m, p) for p in points_along(each.outline)] for each, m in parts if isinstance(each, Shape)][-3:-1]
    short, long = (max(hand, key=lambda point: math.hypot(*point)) for hand in hands)
    assert (angle(short), angle(long)) == pytest.approx((hour, minute))
    assert math.hypot(*short) < 0.7 * math.hypot(*long)
    numerals = {each.text: round(angle(bounds(each, m).centre) / 30) % 12 for each, m in parts if isinstance(each, Run)}
    assert numerals == {str(number): number % 12 for number in range(1, 13)}
