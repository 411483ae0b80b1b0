"""The pieces of a description, each with all of its fields."""

from buzzdeck.describe.words import seconds

if False:  # for annotations only
    from collections.abc import Sequence


def card(kind: str, name: str, face: int, **fields: object) -> dict:
    """`face` tells it from different cards. The pile or reveal that takes it makes the id whole."""
    made = {"id": str(face), "kind": kind, "name": name, "marks": []}
    return dict(made, **fields)


def marked(made: dict, mark: str, applies: object = True) -> dict:
    if applies:
        made["marks"].append(mark)
    return made


def _placed(where: str, cards: "Sequence[dict]") -> list[dict]:
    faces: list[str] = []
    for each in cards:
        face = each["id"]
        each["id"] = "%s-%s-%d" % (where, face, faces.count(face))
        faces.append(face)
    return list(cards)


def pile(
    name: str,
    label: str,
    place: str,
    cards: "Sequence[dict]" = (),
    *,
    owner: "int | None" = None,
    backs: int = 0,
    stacked: bool = False,
    note: str = "",
) -> dict:
    return {
        "id": name,
        "label": label,
        "place": place,
        "owner": owner,
        "count": len(cards) + backs,
        "cards": _placed(name, cards),
        "backs": backs,
        "stacked": stacked,
        "groups": [],
        "note": note,
    }


def heap(name: str, label: str, count: int, top: "dict | None" = None, note: str = "") -> dict:
    """A pile in the middle, with at most its top card showing."""
    cards = [top] if top else []
    return pile(name, label, "middle", cards, backs=count - len(cards), stacked=True, note=note)


def grouped(held: dict, groups: "Sequence[tuple[str, int, bool, int]]") -> dict:
    """Split a pile's cards, from the left. A group is its label, size, fit and points."""
    left = [each["id"] for each in held["cards"]]
    for label, size, fits, points in groups:
        held["groups"].append(
            {"label": label, "cards": left[:size], "fits": fits, "points": points}
        )
        left = left[size:]
    return held


def mark_last(cards: "Sequence[dict]", face: int, mark: str) -> None:
    """Of twins, only one is meant."""
    for each in [c for c in cards if c["id"] == str(face) and mark not in c["marks"]][-1:]:
        marked(each, mark)


def ids(held: dict, *faces: int) -> list[str]:
    """Of the pile's cards that have these faces."""
    return [each["id"] for each in held["cards"] if int(each["id"].split("-")[-2]) in faces]


def row(text: str, figure: str = "", mark: str = "") -> dict:
    """`mark` is "current", "right", "wrong" or nothing."""
    return {"text": text, "figure": figure, "mark": mark}


def listing(label: str, rows: "Sequence[dict]") -> dict:
    return {"label": label, "rows": list(rows)}


def press(seat: int, ms: int, wrong: bool) -> dict:
    return {"seat": seat, "ms": ms, "wrong": wrong, "text": "wrong" if wrong else seconds(ms)}


def choice(
    label: str,
    *,
    short: str = "",
    detail: str = "",
    cards: "Sequence[str]" = (),
    pile: "str | None" = None,
    player: "int | None" = None,
    group: str = "",
    final: bool = True,
    minor: bool = False,
) -> dict:
    """The label starts with a verb, as an order: `replay` tells the move from it."""
    return {
        "label": label,
        "short": short or label,
        "detail": detail,
        "cards": list(cards),
        "pile": pile,
        "player": player,
        "group": group,
        "final": final,
        "minor": minor,
    }


def reveal(seat: "int | None", cards: "Sequence[dict]", note: str = "") -> dict:
    """A picture card has no words on it, so with no `note` its name is the caption."""
    where = "shown" if seat is None else "shown%d" % seat
    note = note or ", ".join([each["name"] for each in cards if each["kind"] == "picture"])
    return {"seat": seat, "cards": _placed(where, cards), "note": note}


def event(kind: str, text: str, actor: "int | None" = None, reveals: "Sequence[dict]" = ()) -> dict:
    return {"kind": kind, "text": text, "actor": actor, "reveals": list(reveals)}
