"""The files that only the host's link serves, in addition to a guest's or in their place."""

import json
from collections.abc import Sequence
from pathlib import Path

from buzzdeck.web.invitation import qr_picture
from buzzdeck.web.quiz.questions import Question
from buzzdeck.web.site import HOSTS, page_files

PACK = "quizmaster"
_HEAD = b"""<link rel="stylesheet" href="host.css">
<script type="module" src="host.js"></script>
</head>"""


def desk_files(questions: Sequence[Question], link: str, shared: bool) -> dict[str, bytes]:
    """By name. `link` is the host's own, which a phone can open if the party is `shared`."""
    pages = page_files()
    files = {name: data for name, data in pages.items() if name.startswith(HOSTS)}
    page = pages["index.html"].replace(b"</head>", _HEAD)
    page = page.replace(b"<title>Buzzdeck", b"<title>Buzzdeck: the quiz's host")
    script = {"questions": [question._asdict() for question in questions], "shared": shared}
    return files | {
        "index.html": page.replace(b"<body>", b"<body data-linked data-host>"),
        "host-questions.json": json.dumps(script).encode(),
        "host-qr.svg": qr_picture(link),
        "host-seat.txt": Path(__file__).with_name("seat.py").read_bytes(),
    }
