"""Reads a formula as people type it in a line of words: `1 1/2 + x^2`, `sqrt(16)`, or with a LaTeX command in it."""

import re
import unicodedata

from boardgen.drawing.text.maths.formula import (
    DEEPEST,
    Bracketed,
    Formula,
    Radical,
    Scripted,
    Stacked,
    Symbols,
    Unreadable,
)
from boardgen.drawing.text.maths.latex import from_latex
from boardgen.messages import msg

_SPELT = {
    **{"-": "−", "–": "−", "*": "×", "x": "×", "<=": "≤", ">=": "≥", "!=": "≠", "+-": "±"},
    **{r"\times": "×", r"\div": "÷", r"\cdot": "·", r"\pm": "±", r"\approx": "≈"},
    **{r"\le": "≤", r"\leq": "≤", r"\ge": "≥", r"\geq": "≥", r"\ne": "≠", r"\neq": "≠"},
}
_GAP = "[ \u00a0\u202f]"
_OPERATOR = re.compile(
    rf"{_GAP}*(<=|>=|!=|\+-|[-+−±×÷·*=≠≈<>≤≥]|\\(?:times|div|cdot|pm|approx|[lgn]eq?)(?![a-z])){_GAP}*"
    rf"|{_GAP}+([:/–]){_GAP}+|(?<=[\d)?_]){_GAP}+(x){_GAP}+(?=[\d(?_])"
)
_NUMBER = re.compile(rf"[0-9]{{1,3}}(?:{_GAP}[0-9]{{3}})+(?![0-9/])|[0-9]+(?:[.,][0-9]+)*")
_MIXED = re.compile(rf"([0-9]+){_GAP}([0-9]{{1,4}})/([0-9]{{1,4}})(?![0-9/^]|[.,][0-9])")
_BLANK = re.compile(r"_{2,}|[?□☐…]|\.\.\.|_(?!\w)")
_LETTERS = re.compile(r"[^\W\d_²³¹⁰-₟¼-¾⅐-⅞]+")
_ROOT = re.compile(r"(?i:sqrt|cbrt)(?= ?\()|[√∛]")
_COMMAND = re.compile(r"\\[dt]?frac ?\d\d|\\(?:[dt]?frac|sqrt|pi|square)(?![a-z])|\\[a-zA-Z]+(?=\{)")
_AFTER = re.compile("[²³¹⁰-₟%°′]+")
_POWER = re.compile(r"([-−+]?)(?:([0-9]+(?:[.,][0-9]+)?|\?)|([A-Za-z])(?![a-z]{2}))")
_INDEX = re.compile(r"[0-9]+|n(?![a-z])")
_UNITS = re.compile(r"[kcdm]?[mlg]|[hs]|in|ft|yd|mi")
_UNIT_AFTER = re.compile(rf"{_GAP}({_UNITS.pattern})(?=[\^²³]|{_GAP}[-+−×÷·*=<>:])")
_PROSE = re.compile(r"[aAI] [^\W\d]{2}")
_FUNCTIONS = ("sin", "cos", "tan", "log", "ln")
_PAIRS = {"(": ")", "[": "]"}


class Shorthand:
    """Each step reads on from `at` and moves it. One that finds nothing gives () and leaves `at` alone."""

    def __init__(self, text: str, start: int) -> None:
        self.text, self.at = text, start
        self._depth = 0

    def expression(self) -> Formula:
        """Raises `Unreadable` for what can only be a formula, but is not a whole one."""
        found = self._signed()
        while found:
            before = self.at
            if not (sign := self._take(_OPERATOR)):
                break
            typed = sign[1] or sign[2] or sign[3]
            operator = Symbols(_SPELT.get(typed, typed), "operator")
            is_list = typed == "-" and len(sign[0]) == 2  # `3 -2`
            is_dash = typed in "-–:/" and _PROSE.match(self.text, self.at)  # `Level 1 - a start`
            if not (is_list or is_dash) and (term := self._signed()):
                found += (operator, *term)
                continue
            self.at = sign.end(1) if typed == "=" else before
            return (*found, operator) if typed == "=" else found
        return found

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _skips(self, characters: str) -> bool:
        """Steps over one of these characters, if it comes next."""
        found = self.at < len(self.text) and self.text[self.at] in characters
        self.at += found
        return found

    def _signed(self) -> Formula:
        start = self.at
        sign = (Symbols("−"),) if self._skips("-−") else ()
        if term := self._term():
            return (*sign, *term)
        self.at = start
        return ()

    def _term(self) -> Formula:
        """Factors side by side, and the fraction that they make."""
        if (mixed := _MIXED.match(self.text, self.at)) and int(mixed[2]) < int(mixed[3]):
            self.at = mixed.end()
            return (Symbols(mixed[1]), Stacked((Symbols(mixed[2]),), (Symbols(mixed[3]),)))
        found: Formula = ()
        while factor := self._factor(first=not found):
            found += factor
            slash = self.at
            if self._skips("/⁄"):
                if (below := self._factor(first=True)) and _is_fraction(found, below):
                    found = (Stacked(_bare(found), _bare(below)),)
                else:
                    self.at = slash
                    break
        if found and self.text[self.at - 1].isdigit() and (unit := self._take(_UNIT_AFTER)):
            found += (Symbols(" "), *self._scripted((Symbols(unit[1]),)))
        return found

    def _factor(self, first: bool) -> Formula:
        if first and (blank := self._take(_BLANK)):
            gap = (Symbols(blank[0].replace("☐", "□")),)
            return gap if blank[0] == "_" else self._scripted(gap)
        atom = self._atom(first)
        return atom and (*atom[:-1], *self._scripted(atom[-1:]))

    def _scripted(self, base: Formula) -> Formula:
        index: Formula = ()
        power: Formula = ()
        if self.text[self.at - 1].isalpha() and self._skips("_"):
            typed = self._take(_INDEX)
            index = (Symbols(typed[0]),) if typed else _bare(self._group())
            self.at -= not index
        if self._skips("^"):
            if typed := self._take(_POWER):
                sign = (Symbols(_SPELT.get(typed[1], typed[1])),) if typed[1] else ()
                power = (*sign, Symbols(typed[2]) if typed[2] else Symbols(typed[3], "variable"))
                power = self._scripted(power) if self.text.startswith("^", self.at) and self._deeper() else power
            elif not (power := _bare(self._group())):
                raise Unreadable(msg("no whole power follows the ^"))
        found = (Scripted(base, power, index),) if power or index else base
        return (*found, Symbols(after[0])) if (after := self._take(_AFTER)) else found

    def _deeper(self) -> bool:
        self._depth += 1
        return self._depth <= DEEPEST

    def _atom(self, first: bool) -> Formula:
        if number := self._take(_NUMBER):
            return (Symbols(number[0]),)
        if root := self._take(_ROOT):
            return self._root(root[0])
        if command := self._take(_COMMAND):
            return self._latex(command.start())
        if self._skips("¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"):
            above, below = unicodedata.normalize("NFKC", self.text[self.at - 1]).split("⁄")
            return (Stacked((Symbols(above),), (Symbols(below),)),)
        return self._letters(first) or self._group(braces=False)

    def _root(self, typed: str) -> Formula:
        if len(typed) > 1:
            self._skips(" ")
        body = _bare(self._group() or (self._atom(first=False) if len(typed) == 1 and self._deeper() else ()))
        if not body and len(typed) > 1:
            raise Unreadable(msg("its brackets do not hold a whole formula"))
        degree = (Symbols("3"),) if typed.lower() in ("cbrt", "∛") else ()
        return (Radical(body, degree),) if body else (Symbols(typed),)

    def _latex(self, start: int) -> Formula:
        depth = 0
        while self.at < len(self.text) and (depth or self.text[self.at] in "{["):
            depth += (self.text[self.at] in "{[") - (self.text[self.at] in "}]")
            self.at += 1
        return from_latex(self.text[start : self.at])

    def _letters(self, first: bool) -> Formula:
        """A word belongs to a formula only if it is one letter, or a few that touch something mathematical."""
        if not (found := _LETTERS.match(self.text, self.at)):
            return ()
        word, after = found[0], self.text[found.end() : found.end() + 2]
        is_scripted = re.match(r"[\^²³]", after) or (len(word) < 3 and re.match(r"_\d", after))
        is_function = word in _FUNCTIONS and after.startswith("(")
        is_short = (
            len(word) == 1 and (word.isascii() or "α" <= word <= "ω") and not re.match(r"['’]\w|-[a-z]{2}", after)
        )
        is_product = not first and re.fullmatch("[abcpqxyz]{2,3}", word)
        if not (is_scripted or is_function or is_short or is_product or (word == "pi" and not first)):
            return ()
        self.at = found.end()
        is_element = word[0].isupper() and (after.startswith("_") or not first)
        is_unit = _UNITS.fullmatch(word) and (len(word) > 1 or not first)
        if is_function or is_element or is_unit or len(word) > 3 or word == "pi" or not word.isascii():
            return (Symbols("π" if word == "pi" else word),)
        return tuple(Symbols(letter, "variable") for letter in word)

    def _group(self, braces: bool = True) -> Formula:
        start, depth = self.at, self._depth
        opening = self.text[start : start + 1]
        closing = "}" if braces and opening == "{" else _PAIRS.get(opening)
        if closing and self._deeper():
            self.at += 1
            self._skips(" ")
            body = self.expression()
            self._skips(" ")
            if body and self._skips(closing):
                self._depth = depth
                return body if closing == "}" else (Bracketed(opening, body, closing),)
        self.at, self._depth = start, depth
        return ()


def _bare(formula: Formula) -> Formula:
    """Without the brackets that only held it together in a line."""
    return formula[0].body if len(formula) == 1 and isinstance(formula[0], Bracketed) else formula


def _is_fraction(above: Formula, below: Formula) -> bool:
    """As against `m/s`, `5/h`, `y/n` and `A/B`."""
    top, bottom = (
        "".join(each.text for each in side if isinstance(each, Symbols))
        for side in (above, below[0].base if isinstance(below[0], Scripted) else below)
    )
    if _UNITS.fullmatch(bottom):
        return False
    if top.isalpha() and bottom.isalpha() and isinstance(above[-1], Symbols):
        return {*top, *bottom} <= set("abcdpqrxyz") and (top, bottom) != ("a", "c")
    return True
