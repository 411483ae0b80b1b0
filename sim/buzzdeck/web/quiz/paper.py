"""What the room may know of the questions: the one that is being asked, and never its answer."""

from collections.abc import Sequence
from typing import Any

from buzzdeck.web.quiz.questions import Question


class Paper:
    def __init__(self, questions: Sequence[Question] = ()) -> None:
        self._texts = [question.text for question in questions]

    def open_at(self, description: dict[str, Any] | None) -> dict[str, Any] | None:
        """For the bulletin. `text` is empty if the file has no such question, or none is up."""
        quiz = (description or {}).get("quiz")
        if not quiz:
            return None
        number = quiz["question"]
        is_up = 0 < number <= len(self._texts) and quiz["state"] != "over"
        return {"text": self._texts[number - 1] if is_up else "", "count": len(self._texts)}
