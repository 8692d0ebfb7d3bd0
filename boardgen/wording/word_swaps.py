"""Turns phrases that were written for dice into those for a spinner, cards or sticks."""

import re

_AREAS = ("rules", "effects", "examples", "play", "board", "terms", "young")
_CODE = re.compile(r"({{.*?}}|{%.*?%})", re.DOTALL)
_QUOTED = re.compile(r'"[^"]*"')
_LETTER = r"[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963]"
"""With the accents and vowel signs that are written on letters."""
_KEY = re.compile(r'"?[a-z_]+(\.[a-z_]+)+"?')


class WordSwaps:
    """From lines such as "throw => spin". It works on a phrase before any values go in, so users' words are safe."""

    def __init__(self, table: str, has_spaces: bool = True) -> None:
        sides = (line.partition("=>") for line in table.splitlines())
        pairs = [(old.strip(), new.strip()) for old, _, new in sides if old.strip() and new.strip()]
        self._phrases = {old: new for old, new in pairs if _KEY.fullmatch(old)}
        self._words = {old[0].upper() + old[1:]: new[0].upper() + new[1:] for old, new in pairs} | dict(pairs)
        words = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(f"(?<!{_LETTER})(?:{words})(?!{_LETTER})" if has_spaces else words)

    def phrase(self, key: str, source: str) -> str:
        if key not in self._phrases:
            is_free = key.startswith(_AREAS) and not key.startswith(("young.use.", "young.thing."))
            self._phrases[key] = "".join(map(self._part, _CODE.split(source))) if is_free else source
        return self._phrases[key]

    def _part(self, part: str) -> str:
        """In a template's code, only quoted words are swapped, and no phrase's key."""
        if not _CODE.fullmatch(part):
            return self._text(part)
        return _QUOTED.sub(lambda found: found[0] if _KEY.fullmatch(found[0]) else self._text(found[0]), part)

    def _text(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._words[found[0]], text)
