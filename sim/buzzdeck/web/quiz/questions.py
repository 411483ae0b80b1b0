"""Finds the questions and answers in a sheet. The TV shows a question, so a doubt is an error."""

from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from buzzdeck.errors import UsageError
from buzzdeck.files import read_named
from buzzdeck.web.quiz.sheet import SEPARATORS, Row, Sheet, Unreadable

MOST_QUESTIONS = 999  # as many as a quiz can ask
LONGEST_QUESTION = 1000  # characters
_MOST_BYTES = 2 << 20
# What a column may be headed, as its letters alone in ASCII. Each tuple is the likeliest first.
_QUESTION_HEADS = (
    "question questions questiontext frage fragen pregunta preguntas vraag domanda pergunta",
    "clue prompt",
    "q",
)
_ANSWER_HEADS = (
    "correctanswer rightanswer",
    "answer answers answertext antwort antworten reponse respuesta antwoord risposta resposta",
    "correct solution",
    "a",
)
_QUESTION_MARKS = "?\uff1f\u061f"
_ADD_HEADINGS = "add a first row with the headings Question and Answer, each above its column"


class Question(NamedTuple):
    text: str
    answer: str


class _Columns(NamedTuple):
    question: int
    answer: int


def read_questions(path: Path) -> list[Question]:
    """Raises UsageError, with the line and what to do about it."""
    data = read_named("--questions", path, _MOST_BYTES)
    try:
        return _questions(Sheet(data))
    except Unreadable as fault:
        place = f"{path}, line {fault.line}" if fault.line else path
        raise UsageError(f"{place}: {fault}") from None


def _questions(sheet: Sheet) -> list[Question]:
    rows = sheet.rows(_separator(sheet))
    heading = next(filter(_headed_columns, rows), None)
    questions = _under(heading, rows) if heading else _without_headings(rows)
    if not questions:
        raise Unreadable(0, "it has no questions; give each a row, with its answer beside it")
    if len(questions) > MOST_QUESTIONS:
        many = f"it has {len(questions):,} questions, and a quiz takes {MOST_QUESTIONS}"
        raise Unreadable(0, f"{many}; split it into several files")
    return questions


def _separator(sheet: Sheet) -> str:
    """The one that parts the headings, or else the only one that parts every question's row."""
    tables = {separator: sheet.rough_rows(separator) for separator in sheet.separators}
    for separator, rows in tables.items():
        if any(map(_headed_columns, rows)):
            return separator
    parted = {
        separator: [row.line for row in rows if len(row.filled()) > 1]
        for separator, rows in tables.items()
    }
    best = max(parted, key=lambda separator: len(parted[separator]))
    for rival in parted.keys() - {best}:
        # With two lines, one of them might be a title.
        if parted[rival] and set(parted[best][1:]) <= set(parted[rival]):
            either = " or by ".join(SEPARATORS[each] for each in tables if each in (best, rival))
            doubt = f"its columns might be parted by {either}"
            raise Unreadable(parted[rival][0], f"{doubt}; {_ADD_HEADINGS}")
    return best


def _headed(row: Row, heads: tuple[str, ...]) -> list[int]:
    """The columns with the likeliest of these headings. "Question #" heads a number."""
    words = [
        "".join(anyascii(cell).lower().split()).replace("_", "").rstrip(":") for cell in row.cells
    ]
    for names in map(str.split, heads):
        if columns := [column for column, word in enumerate(words) if word in names]:
            return columns
    return []


def _headed_columns(row: Row) -> _Columns | None:
    questions = _headed(row, _QUESTION_HEADS)
    answers = questions and _headed(row, _ANSWER_HEADS)
    if not answers:
        return None
    for columns in (questions, answers):
        if len(columns) > 1:
            twice = f"{len(columns)} columns are headed like {row.cells[columns[0]]!r}"
            raise Unreadable(row.line, f"{twice}; keep that heading on one, and rename the others")
    return _Columns(questions[0], answers[0])


def _under(heading: Row, rows: list[Row]) -> list[Question]:
    questions, columns = [], None
    for row in rows:
        if headed := _headed_columns(row):  # each round may have its own
            heading, columns = row, headed
        elif columns:
            _check_width(row, len(heading.cells), columns)
            questions.append(_question(row, columns))
        elif len(row.filled()) > 1 and any(map(_asks, row.cells)):
            above = f"a question is above the headings, which are on line {heading.line}"
            raise Unreadable(row.line, f"{above}; move them to the top")
    return questions


def _check_width(row: Row, width: int, columns: _Columns) -> None:
    """A stray separator shifts the cells after it, perhaps an answer's end into the question."""
    beyond = row.cells[width:]
    if any(beyond) or beyond and columns.answer < columns.question:
        raise Unreadable(
            row.line,
            f"it has {len(row.cells)} cells under {width} headings; put a cell that has a comma "
            "or semicolon in quotes, or give the extra column a heading",
        )


def _without_headings(rows: list[Row]) -> list[Question]:
    """Just two columns, after any that numbers them: first the questions, and then the answers."""
    titles = 0
    for row in rows:
        if len(row.filled()) > 1 or any(map(_asks, row.cells)):
            break
        titles += 1
    rows = rows[titles:] or rows
    if not rows:
        return []
    used = sorted({column for row in rows for column in row.filled()})
    if len(used) > 2 and all(row.cell(used[0]).strip("Qq.)").isdecimal() for row in rows):
        del used[0]
    if len(used) != 2:
        line = next((row.line for row in rows if set(row.filled()) & set(used[2:])), rows[0].line)
        count = f"{len(used)} columns" if len(used) > 1 else "1 column"
        raise Unreadable(line, f"it has {count} and no headings that it knows; {_ADD_HEADINGS}")
    columns = _Columns(*used)
    questions = [_question(row, columns) for row in rows]
    if _headed(rows[0], _QUESTION_HEADS) or _headed(rows[0], _ANSWER_HEADS[:2]):
        raise Unreadable(rows[0].line, "only one heading is known; write Question and Answer")
    if doubtful := _perhaps_reversed(rows, questions):
        raise Unreadable(doubtful.line, f"the answer may be in the first column; {_ADD_HEADINGS}")
    return questions


def _perhaps_reversed(rows: list[Row], questions: list[Question]) -> Row | None:
    """A question has a question mark, or at least is longer than its answer."""
    for row, (text, answer) in zip(rows, questions):
        if _asks(answer) and not _asks(text):
            return row
    shorter = sum(len(text) <= len(answer) and not _asks(text) for text, answer in questions)
    return rows[0] if 2 * shorter >= len(questions) else None


def _asks(cell: str) -> bool:
    return any(mark in cell for mark in _QUESTION_MARKS)


def _question(row: Row, columns: _Columns) -> Question:
    if len(row.cells) <= max(columns):
        raise Unreadable(
            row.line,
            "it has too few cells for a question and an answer; part them as on the other "
            "lines, or delete the line",
        )
    text = row.cell(columns.question)
    if not text:
        raise Unreadable(row.line, "this row has no question; write one, or delete the row")
    if len(text) > LONGEST_QUESTION:
        long = f"this question has {len(text):,} characters, and {LONGEST_QUESTION:,} fit the TV"
        raise Unreadable(row.line, f"{long}; shorten it, or close a quote that was left open")
    return Question(text, row.cell(columns.answer))
