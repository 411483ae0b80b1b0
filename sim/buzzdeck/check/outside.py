"""Notices state that the rules keep in their module or class, where no other handheld gets it."""

from buzzdeck.check import tracing
from buzzdeck.check.findings import Findings
from buzzdeck.check.subject import Place, Subject

_DATA = (int, float, str, bytes, tuple, list, dict, set, bytearray, type(None))


class Outside:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._known = self._now()

    def _now(self) -> dict[str, str]:
        names = [*self._subject.names.items(), *vars(self._subject.kind).items()]
        return {
            name: repr(value)
            for name, value in names
            if isinstance(value, _DATA) and not name.startswith("__")
        }

    def has_changed(self) -> bool:
        return self._now() != self._known

    def blame(self, found: Findings, run: tracing.Call, otherwise: Place) -> None:
        """For a call that changes such state, or that ends differently each time."""
        subject, now = self._subject, self._now()
        changed = [name for name in now if now[name] != self._known.get(name)]
        if changed:
            place = tracing.culprit(subject, run, lambda: self._now() != now)
            message = f"`{changed[0]}` is kept outside `state`, so other handhelds never get it"
            advice = "; declare it as a Field or a Row"
            found.add(place or subject.rules.place(changed[0]), message + advice, "outside")
            return
        message = "the same move from the same state ends differently each time; take all chance "
        message += "from self.roll, self.pick or self.shuffled, and keep all state in fields"
        found.add(otherwise, message, "outside")
