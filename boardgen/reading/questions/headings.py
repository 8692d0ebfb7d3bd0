"""What the cells of a header mean, and which row is the header."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from boardgen.reading.questions.rows import TOP, Row
from boardgen.resources import languages


class Column(NamedTuple):
    role: str
    language: str = ""
    label: str = ""
    """Tells several choices apart: `a`, `2`."""


QUESTION, ANSWER = Column("question"), Column("answer")
ASKS = re.compile(r"\?$|\d *[-+×x*÷:=] *[\d?_]*$")


def _folded(cell: str) -> str:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)
    return "".join(c for c in unicodedata.normalize("NFD", apart.casefold()) if not unicodedata.combining(c))


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in _folded(words).split()}


_EVERYDAY = "problem task sum aufgabe exercise exercice ejercicio esercizio opgave som"
"""Words for a question that could as well begin a list of vocabulary."""
_ROLES = _by_word(
    {
        "question": f"question frage pregunta domanda domande vraag vragen q prompt {_EVERYDAY}"
        " pytanie pytania запитання питання pergunta questão questões soru sorular سؤال السؤال الأسئلة 问题 题目",
        "answer": "answer antwort reponse respuesta risposta risposte antwoord solution losung loesung solucion"
        " soluzione oplossing result ergebnis resultat resultado risultato uitkomst"
        " odpowiedź odpowiedzi відповідь відповіді resposta cevap cevaplar yanıt جواب الجواب إجابة الإجابة 答案",
        "picture": "picture image icon emoji photo foto bild bilder imagen immagine immagini afbeelding plaatje"
        " obrazek малюнок зображення imagem resim görsel صورة الصورة 图片",
        "number": "no nr n num number nummer numero id lp номер sıra رقم الرقم 序号 编号",
        "choices": "choice option alternative auswahl antwortmoglichkeit moglichkeit choix proposition opcion"
        " alternativa opzione opzioni scelta scelte keuze optie antwoordoptie"
        " opcja opcje варіант варіанти opção opções seçenek seçenekler خيار الخيار الخيارات 选项",
        "topic": "topic category categories subject theme thema themen kategorie fach sujet categorie matiere tema"
        " categoria asignatura materia argomento onderwerp vak deck"
        " temat kategoria тема категорія assunto konu kategori موضوع الموضوع 主题 类别",
        "level": "level difficulty niveau stufe schwierigkeit schwierigkeitsgrad difficulte nivel dificultad livello"
        " difficolta moeilijkheid moeilijkheidsgraad"
        " poziom trudność рівень складність dificuldade seviye zorluk مستوى المستوى 难度",
        "setting": "time second zeit sekunde temps seconde tiempo segundo tempo secondi tijd point punkte punto punti"
        " punten type typ tipo",
    }
)
_CARD_SIDES = _by_word(
    {
        "question": "front term word vorderseite begriff wort recto terme mot anverso termino palabra fronte termine"
        " parola voorkant begrip woord słowo słówko слово palavra kelime الكلمة 单词",
        "answer": "back definition meaning translation ruckseite bedeutung ubersetzung verso traduction reverso"
        " definicion significado traduccion retro definizione significato traduzione achterkant definitie betekenis"
        " vertaling tłumaczenie переклад tradução çeviri الترجمة 翻译",
    }
)
_LANGUAGES = _by_word(
    {
        "en": "english englisch anglais ingles inglese engels angielski англійська ingilizce الإنجليزية 英语 英文",
        "de": "german deutsch allemand aleman tedesco duits niemiecki німецька alemão almanca الألمانية 德语",
        "fr": "french franzosisch francais frances francese frans",
        "es": "spanish spanisch espagnol espanol spagnolo spaans",
        "it": "italian italienisch italien italiano italiaans",
        "nl": "dutch niederlandisch neerlandais neerlandes olandese nederlands",
        "pl": "polish polnisch polski польська",
        "uk": "ukrainian ukrainisch ukraiński українська",
        "pt": "portuguese portugiesisch português",
        "tr": "turkish türkisch türkçe",
        "ar": "arabic arabisch arabe العربية",
        "zh": "chinese chinesisch 中文 汉语",
        "la": "latin latein latino latijn",
    }
)
_RIGHT = re.compile(
    r"right|correct[aeo]?|richtige?|korrekte?|bonnes?|corrett[ao]|esatta|giusta|juiste?|goede?|key"
    r"|poprawna|prawidłowa|правильна|correta|dogru|الصحيحة"
)
_WRONG = re.compile(
    r"wrong|incorrect[aeo]?|falsche?|mauvaises?|fausse|errata|sbagliata|foute?|onjuiste?|distra[ck]tor|distracteur"
    r"|błedna|неправильна|incorreta|errada|yanlıs|الخاطية"
)
_FILLERS = {"the", "text", "texte", "texto", "testo", "tekst", "optional", "de", "la", "della"}
_BEFORE_REMARK = re.compile(r"\s[-–]\s|\n|\((?!s\))|\s\s|\s(?=(?:max\.?|up to) \d)", re.IGNORECASE)
_COUNTED = re.compile(r"#|\b(?:number|index|nummer|nr|numero|choose at least one)\b")


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|#", _folded(cell).replace("(s)", ""))


def _role(word: str) -> str | None:
    word = word if word in _ROLES else word.removesuffix("text")
    return next((_ROLES[w] for end in ("", "s", "n", "en", "es") if (w := word.removesuffix(end)) in _ROLES), None)


@lru_cache(maxsize=4096)
def heading(cell: str) -> Column | None:
    """What a header cell such as `Réponses:`, `answer (de)` or `Answer 1 - max 75 characters` stands for."""
    if len(cell) > 120:
        return None
    if found := _meaning(_words(cell)):
        return found
    name, *remark = _BEFORE_REMARK.split(cell, maxsplit=1)
    is_remark = remark and re.search(r"\d|#|optional|required|number|choose|max|sec", remark[0], re.IGNORECASE)
    return _meaning(_words(name)) if is_remark else None


def _meaning(words: list[str]) -> Column | None:
    language = words.pop() if len(words) > 1 and words[-1] in languages() else ""
    if words == ["#"]:
        return Column("number")
    label = words.pop() if len(words) > 1 and re.fullmatch(r"[a-l]|\d\d?", words[-1]) else ""
    right, wrong = (any(map(pattern.fullmatch, words)) for pattern in (_RIGHT, _WRONG))
    rest = [word for word in words if not (word in _FILLERS or _RIGHT.fullmatch(word) or _WRONG.fullmatch(word))]
    roles = ["number" if word in ("#", "index", "letter") else _role(word) for word in rest if word != "limit"]
    if set(roles) <= {"answer", "choices", "number"} and (right or wrong):
        return Column("wrong", language, label) if wrong else Column("answer", language)
    if roles in (["answer"], ["choices"], ["answer", "choices"]) and label:
        return Column("choice", language, label)
    if len(roles) == 2 and roles[0] in ("question", "answer", "level"):
        pairs = {("answer", "number"): "answer", ("answer", "choices"): "choices", ("level", "level"): "level"}
        about_question = roles[1] if roles[0] == "question" and roles[1] in ("number", "setting", "level") else None
        roles = [about_question or pairs.get((roles[0], roles[1] or ""))]
    return Column(roles[0], language) if len(roles) == 1 and roles[0] and not label else None


def counts_choices(cell: str) -> bool:
    """Whether the heading of the answers says that they are the numbers of choices."""
    return bool(_COUNTED.search(" ".join(_words(cell))))


def headings(row: Row) -> dict[Column, int]:
    found: dict[Column, int] = {}
    by_length = sorted(row.filled, key=lambda column: bool(_RIGHT.fullmatch(row.cells[column].casefold())))
    for column in by_length:  # a bare `correct` is the answer only if nothing else is
        if meaning := heading(row.cells[column]):
            found.setdefault(meaning, column)
    if not any(meaning.role in ("question", "picture") for meaning in found):  # `right, wrong` is a card
        words = {meaning: row.cells[column].casefold() for meaning, column in found.items()}
        found = {k: v for k, v in found.items() if not (_RIGHT.fullmatch(words[k]) or _WRONG.fullmatch(words[k]))}
        numbered = found.get(Column("number"))
        if numbered is not None and len(row.filled) == 2 and re.fullmatch(r"\w+ ?#", row.cells[numbered]):
            found[QUESTION] = found.pop(Column("number"))
    bare = {row.cells[column].casefold().strip(".:() "): column for column in row.filled}
    for labels in ("abcdefghijkl", "123456789"):
        if found and labels[0] in bare and labels[1] in bare:
            found |= {Column("choice", label=label): bare[label] for label in labels if label in bare}
    if list(bare)[-2:] == ["q", "a"]:
        found.setdefault(ANSWER, row.filled[-1])
    return found


def _sides(row: Row) -> dict[Column, int]:
    """`Front, Back` and `English, French`. One such word alone means nothing."""
    words = {column: " ".join(_words(row.cells[column][:40])) for column in row.filled}
    sides = {Column(_CARD_SIDES[word]): column for column, word in reversed(words.items()) if word in _CARD_SIDES}
    tongues = {_LANGUAGES[word]: column for column, word in reversed(words.items()) if word in _LANGUAGES}
    if len(sides) < 2 and len(tongues) > 1:
        sides = dict(zip((QUESTION, ANSWER), sorted(tongues.values()), strict=False))
    return sides if len(sides) == 2 else {}


def header_columns(header: Row) -> dict[Column, int]:
    found = headings(header)
    return found if any(column.role in ("question", "answer") for column in found) else found | _sides(header)


def find_header(rows: list[Row]) -> int | None:
    """The place of the row that names both questions and answers, or of the first full row if it is like a header."""
    top = rows[:TOP]
    roles = [{column.role for column in headings(row)} for row in top]
    first = next((place for place, row in enumerate(top) if len(row.filled) > 1), None)
    if first is None:
        return next((at for at, found in enumerate(roles[:5]) if _heads_alone(top[at], found, at)), None)
    below = [" ".join(_words(cell[:40])) for row in top[first + 1 : first + 2] for cell in row.cells[:2]]
    if _sides(top[first]) and not any(word in _LANGUAGES for word in below):
        return first
    for place, found in enumerate(roles):
        if "question" in found and found & {"answer", "choice"}:
            return place
    if not roles[first] & {"question", "answer"}:
        return None
    return first if len(roles[first]) > 1 or _is_header(top[first], top[first + 1 :]) else None


def _heads_alone(row: Row, roles: set[str], place: int) -> bool:
    word = " ".join(_words(row.cells[row.filled[0]][:40]))
    return bool(roles & {"question", "answer"} and not _RIGHT.fullmatch(word)) or (word == "picture" and not place)


def _is_header(row: Row, below: list[Row]) -> bool:
    """For a row with one heading: `sum, I am` and `question, Frage` are cards."""
    named = [" ".join(_words(cell)) for cell in row.cells if heading(cell)]
    beside = [" ".join(_words(cell[:40])) for cell in row.cells if cell and not heading(cell)]
    in_capitals = all(cell[0].isupper() for cell in row.cells if cell)
    if stands_out(row, below) or any(word in _CARD_SIDES for word in beside):
        return True
    if len(named) == 1 and in_capitals and below and all(each.cells[each.filled[0]].islower() for each in below):
        return True
    return len(named) == 1 and named[0] not in _EVERYDAY.split() and not _RIGHT.fullmatch(named[0])


def stands_out(row: Row, below: list[Row]) -> bool:
    """Whether this row is only words, above a column of numbers or of questions."""
    if not below or any(re.search(r"[\d?]", cell) for cell in row.cells):
        return False
    columns = ([each.cell(column) for each in below] for column in row.filled)
    return any(all(re.search(r"\d|\?$", cell) for cell in cells) for cells in columns)


def holds_responses(row: Row) -> bool:
    """Whether this is the header of what Google Forms or Microsoft Forms has collected."""
    stamps = "timestamp|zeitstempel|horodateur|marca temporal|informazioni cronologiche|tijdstempel"
    starts = "start time|startzeit|heure de debut|hora de inicio|ora di inizio|begintijd"
    return len(row.filled) > 2 and any(re.fullmatch(f"{stamps}|{starts}", _folded(c[:40])) for c in row.cells[:2])
