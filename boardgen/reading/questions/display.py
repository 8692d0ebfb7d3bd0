"""A number or a date as a spreadsheet shows it, given the cell's format."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|_.|\*.|\[[^\]]*\]'
_DIGITS = r"[#?0]* *[#?0]+/[#?\d]+|[#?0.][#?0,.]*(?:E[-+]0+)?|General"
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return "" if token[0] in "_*" else token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def shown_number(value: float, number_format: str) -> str:
    return formatted(value, number_format) or formatted(value, "General") or str(value)


def formatted(value: float, number_format: str) -> str | None:
    """None for a format that we cannot follow, or that hides the number."""
    exact = Decimal(value) if isinstance(value, int) else Decimal(f"{value:.15g}")
    if not exact.is_finite() or abs(exact.adjusted()) > 300:
        return str(exact)
    section, sign = _section(exact, number_format[:255])
    tokens = re.findall(f"{_LITERAL}|{_DIGITS}|.", section.replace("\\ ?", " ?").replace("@", "General"), re.IGNORECASE)
    patterns = [token for token in tokens if re.fullmatch(_DIGITS, token, re.IGNORECASE) and token != "."]
    if len(patterns) > 1 or re.search(r"\[(?:DBNum|NatNum)|(?<![.#0])[#0]{2,}\.?0*E[-+]", section, re.IGNORECASE):
        return None
    if not patterns:
        return "".join(map(_literal, tokens)).strip() or None
    pattern = patterns[0].rstrip(",")
    scaled = (abs(exact) * (100 if "%" in tokens else 1)).scaleb(-3 * (len(patterns[0]) - len(pattern)))
    is_dash = not exact and set(pattern) == {"?"}  # the zero of the accounting formats
    digits = "" if is_dash else _digits(scaled, pattern)
    return sign + "".join(digits if token is patterns[0] else _literal(token) for token in tokens).strip()


def _section(value: Decimal, number_format: str) -> tuple[str, str]:
    """The part of the format that is for this value, and the sign that goes before it."""
    sections = [""]
    for token in re.findall(f"{_LITERAL}|.", number_format):
        sections[-1:] = [sections[-1], ""] if token == ";" else [sections[-1] + token]
    sections = sections[:3] if len(sections) < 2 or "@" not in sections[-1] else sections[:-1][:3]
    conditions = [re.search(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]", section) for section in sections]
    if any(conditions):
        holds = (not found or _COMPARE[found[1]](value, Decimal(found[2])) for found in conditions)
        return next((section for section, held in zip(sections, holds, strict=True) if held), ""), "-" * (value < 0)
    if value < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2 if not value and len(sections) > 2 else 0], "-" * (value < 0)


def _digits(value: Decimal, pattern: str) -> str:
    if pattern.casefold() == "general":
        rounded = value if value == value.to_integral_value() else Context(prec=10).create_decimal(value)
        return f"{rounded.normalize(_EXACT):f}"
    if "/" in pattern:
        return _fraction(Fraction(value), pattern.strip())
    whole, _, decimals = pattern.upper().partition("E")[0].partition(".")
    places = min(len(decimals), 30)
    if "E" in pattern.upper():
        return f"{float(value):.{places}E}"
    text = f"{value.quantize(Decimal(1).scaleb(-places), context=_EXACT):{',' * (',' in whole)}f}"
    before, _, after = text.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + ("." + after if after else "")


def _fraction(value: Fraction, pattern: str) -> str:
    top, below = pattern.split("/")
    whole = int(value) if " " in top else 0
    if below.isdecimal() and int(below):
        numerator, denominator = int((value - whole) * int(below) + Fraction(1, 2)), int(below)
    else:
        numerator, denominator = (value - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " in top and numerator in (0, denominator):
        return str(whole + bool(numerator))
    return f"{whole or ''} {numerator}/{denominator}".strip()


def shown_date(value: datetime.date | datetime.time | datetime.timedelta, number_format: str) -> str:
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in number_format)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date(1900, 1, 1), value)
    elif not isinstance(value, datetime.datetime):
        value = datetime.datetime.combine(value, datetime.time())
    section = number_format[:255].split(";")[0]
    tokens = re.findall(f"{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", section, re.IGNORECASE)
    parts = [token.lower()[0] for token in tokens if token.isalpha()]
    hour = (value.hour - 1) % 12 + 1 if "AM/PM" in section.upper() else value.hour
    shown, seen = [], 0
    for token in tokens:
        letter = token.lower()[0]
        if token.upper() == "AM/PM":
            shown.append("AM" if value.hour < 12 else "PM")
        elif not token.isalpha():
            shown.append(_literal(token))
        elif letter == "y":
            shown.append(str(value.year)[-2 if len(token) < 3 else 0 :])
        elif letter == "d" and len(token) > 2:
            shown.append(_DAYS[value.weekday()][: 3 if len(token) == 3 else None])
        elif letter == "m" and len(token) > 2:
            shown.append(_MONTHS[value.month - 1][: 3 if len(token) == 3 else None])
        else:
            is_minute = parts[max(seen - 1, 0)] == "h" or parts[seen + 1 : seen + 2] == ["s"]
            numbers = {"d": value.day, "h": hour, "s": value.second, "m": value.minute if is_minute else value.month}
            shown.append(str(numbers.get(letter, token)).zfill(min(len(token), 2)))
        seen += token.isalpha()
    return "".join(shown)
