"""A rule book and its parts as plain text."""


def rule_text(rule):
    return " ".join(filter(None, (rule.label, rule.detail, rule.story, rule.text, rule.before)))


def caption_text(caption):
    return " ".join(part for sentence in caption.sentences for part in sentence if part)


def book_lines(book):
    """The whole text, in reading order."""
    yield from (book.title, *(text for _, text in book.badges), book.aim, book.summary, book.story)
    for part in book.parts:
        yield f"{part.heading} {part.detail}".strip()
        for section in part.sections:
            yield f"{section.heading} {section.intro}".strip()
            yield from map(rule_text, section.rules)
