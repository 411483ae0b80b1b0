"""Questions from CSV files, as spreadsheets and people save them."""

import csv
import io

import pytest

from buzzdeck.cli import main
from buzzdeck.drive import DRIVE
from buzzdeck.errors import UsageError
from buzzdeck.web.quiz.questions import read_questions

SAMPLE = DRIVE / "examples/questions/sample.csv"
AWKWARD = [
    ("Which agent?", "007"),
    ('Half, "exactly"; as a fraction?', "1/2"),
    ("After 3.9,\nwhich Python?", "3.10"),
    ("=1+1", "=2"),
    ("Namibia's code?", "NA"),
    ("What is <b> for? 🥝", "<b>"),
    ("ما هي عاصمة مصر؟", "القاهرة"),
    ("Who framed whom?", ""),
]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "quiz.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_questions(path)

    return read


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("headings", [[("Question", "Answer")], []])
def test_text_stays_text_however_it_is_saved(read, separator, headings):
    text = saved(headings + AWKWARD, separator)
    for encoding, ending in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")):
        assert read(text.replace("\n", ending).encode(encoding)) == AWKWARD


@pytest.mark.parametrize(
    "row",
    [
        ("What’s 2+2?", "4"),
        ("Who wrote “Les Misérables”?", "Victor Hugo"),
        ("Price in £?", "€5"),
        ("Who sang at 100 °C?", "Beyoncé"),
        ("Où est la crème brûlée ?", "À côté"),
        ("A naïve café?", "São Paulo"),
        ("Hvad hedder øen?", "Ærø"),
        ("Half – in symbols…", "½"),
    ],
)
def test_a_short_file_with_a_few_accents_is_read_rightly(read, row):
    for encoding in ("cp1252", "utf-8"):
        assert read(saved([row]).encode(encoding)) == [row]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nQuestion;Answer\nPi?;3,14\n",
        "sep=;\nPi?;3,14\n",
        "sep=|\nPi?|3,14\n",
        "ANSWER;question\n3,14;Pi?\n",
        "Pub quiz, May;;;\n;;;\nQuestion;Answer;;\n\nPi?;3,14;;\n;;;\n",
        "Question #;Round;Question:;Notes;Correct answer\n1;Sums;Pi?;about 3;3,14\n",
        "Q;Question;A;B;Answer\n1;Pi?;3;4;3,14\n",
        "Frage;Antwort\nPi?;3,14\nFrage;Antwort\n",
        "Réponse\tQuestion\n3,14\tPi?\n",
        'Q, A\nPi?, "3,14"\n',
        'Pub quiz,,\n1,Pi?,"3,14"\n',
    ],
)
def test_the_question_and_answer_are_found_in_any_layout(read, text):
    assert read(text) == [("Pi?", "3,14")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no questions"),
        ("Question,Answer\n,\n", "no questions"),
        (b"PK\x03\x04\x14\x00", "workbook.*CSV UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not text"),
        ("Why?,So\n" * 1000, "1,000 questions"),
        (b"x" * 3_000_000, "too large"),
        ("Question,Answer\n" + "x" * 1001 + ",y\n", "line 2: .*1,001 characters"),
        ('Question,Answer\n"Two\nlines?",Yes\n,Paris\n', "line 4: .*no question"),
        ('sep=,\nQuestion,Answer\n"Who?,Ann\nWhere?,Paris\n', 'line 3: a " opens'),
        ('Question,Answer\n"Who?,Ann\nWhere?,"Paris"\n', 'line 2: a " opens'),
        ("Question,Answer\nWho?,Ann\nWhere?;Paris\n", "line 3: .*too few cells"),
        ("Answer,Question\nParis, France,Where?\n", "line 2: .*3 cells under 2"),
        ("Answer,Question,Notes\nParis, France,Where?,\n", "line 2: .*4 cells under 3"),
        ("Question,Question,Answer\nWho?,Ann,Ann\n", "line 1: 2 columns"),
        ("Who?,Ann\nQuestion,Answer\nWhere?,Paris\n", "line 1: .*above the headings"),
        ("Reply,Question\nAnn,Who?\n", "line 1: only one heading"),
        ("Paris,Where?\n", "line 1: the answer may be in the first"),
        ("Paris,Name the capital of France\n", "line 1: the answer may be in the first"),
        ("Pi?;3,14\nE?;2,72\n", "line 1: .*commas or by semicolons"),
        ("Quiz, May\nPi?\t3,14\n", "line 2: .*commas or by tabs"),
        ("Places,Where?,Paris\n", "line 1: .*3 columns"),
        ("Where?\nParis\n", "line 1: .*1 column"),
        ("Where?|Paris\n", "line 1: .*1 column"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_doubt_is_refused_with_its_line(read, content, words):
    with pytest.raises(UsageError, match=words):
        read(content)


def test_the_party_does_not_start_with_a_bad_file(tmp_path, capsys):
    (tmp_path / "quiz.csv").write_text("Question,Answer\n,Paris\n")
    for name, words in (("quiz.csv", "line 2"), ("none.csv", "cannot read --questions")):
        assert main(["party", "--no-open", "--port", "0", "--questions", str(tmp_path / name)]) == 2
        out, err = capsys.readouterr()
        assert not out and words in err and len(err.splitlines()) == 1


def test_the_manuals_sample_is_read():
    shown = (DRIVE / "docs/questions.md").read_text("utf-8").split("```csv\n")[1].split("```")[0]
    assert SAMPLE.read_text("utf-8").startswith(shown)
    assert [answer for _, answer in read_questions(SAMPLE)][1:5] == [
        "1/2",
        "A third",
        "Bogotá",
        "Namibia",
    ]
