"""Runs the checks in an order in which one fault does not set off others."""

import contextlib
import os
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from PIL import Image

from buzzdeck.check import descriptions, grammar, heap, portability
from buzzdeck.check.chance import check_chance, check_sleeps
from buzzdeck.check.echoes import check_echoes, check_kept_fields
from buzzdeck.check.fault import Fault
from buzzdeck.check.findings import CRASHES, Findings
from buzzdeck.check.handhelds import check_on_handhelds
from buzzdeck.check.playing import Effort, Playing
from buzzdeck.check.positions import check_looks, check_offers
from buzzdeck.check.samples import Samples
from buzzdeck.check.screens import Screens, seats_of_interest
from buzzdeck.check.secrets import Secrets
from buzzdeck.check.shape import check_loading, check_shape
from buzzdeck.check.sheet import contact_sheet, distinct_screens
from buzzdeck.check.subject import Subject
from buzzdeck.check.watchdog import watched
from buzzdeck.packs.blame import syntax_fault
from buzzdeck.packs.in_use import using
from buzzdeck.packs.pack import Pack
from engine.game import NOBODY, Game

THOROUGH = Effort(matches=42, moves=30_000, closely=3, positions=150)
_MOVES_A_POSITION = 20  # a move is much quicker to search for secrets


@dataclass
class Report:
    faults: list[Fault]
    notes: list[str] = field(default_factory=list)
    sheet: Image.Image | None = None


def check_pack(pack: Pack) -> Report:
    if pack.kind == "deck":
        from buzzdeck.decks.checks import check_deck

        return Report(*check_deck(pack))
    with _unattended(), using([pack]):
        report = _check_game(pack)
    faults = {replace(fault, file=pack.folder / fault.file.name) for fault in report.faults}
    return replace(report, faults=sorted(faults))


@contextlib.contextmanager
def _unattended() -> Iterator[None]:
    """What the game prints would bury the report, and nobody is there to answer its input()."""
    with open(os.devnull, "r+", encoding="utf-8") as nowhere:
        with contextlib.redirect_stdout(nowhere), warnings.catch_warnings(action="ignore"):
            keyboard, sys.stdin = sys.stdin, nowhere
            try:
                yield
            finally:
                sys.stdin = keyboard


def _check_game(pack: Pack) -> Report:
    if broken := [Fault(*each) for each in map(syntax_fault, pack.code().values()) if each]:
        return Report(broken, ["Nothing was run."])
    found = Findings(subject := Subject.of_pack(pack))
    blamed_imports = {("rules.py", line) for line in check_chance(found)}
    check_sleeps(found)
    for fault in portability.faults(pack):
        if (fault.file.name, fault.line) not in blamed_imports:
            found.add((subject.running(fault.file), fault.line), fault.message)
    sheet = None
    with watched(found):
        sheet = check_subject(found, pack.title, THOROUGH)
    if found.faults:
        return Report(
            found.faults, [*found.notes, "The heap is measured once these are mended."], sheet
        )
    faults, figures = heap.measure(pack)
    return Report(faults, found.notes + figures, sheet)


def check_subject(found: Findings, title: str, effort: Effort) -> Image.Image | None:
    """All but what needs a pack's folder. Returns the contact sheet, if anything could be drawn."""
    if not check_loading(found):
        return None
    if not check_shape(found):
        Screens(found).check_file()
        found.notes.append("It is played once these are mended.")
        return None
    playing = check_rules(found, effort)
    positions = playing.samples.positions(effort.positions)
    found.notes.append(
        f"Played {playing.matches} matches, of {playing.moves} moves in all, with "
        f"{found.subject.sizes[0]} to 8 players."
    )
    peaks = {game: seats for game, seats in playing.peaks.seats().items() if _is_sound(found, game)}
    if found.knows("conceal"):
        positions, peaks = [], {}  # what is drawn from wrong views would be wrong too
    screens = check_screens(found, positions, peaks)
    _note_wording(found, screens.texts | check_descriptions(found, [*positions, *peaks]))
    if playing.shortest and not found.faults:
        check_on_handhelds(found, playing.shortest[0])
    distinct = distinct_screens(found.subject, positions, screens.help_pages)
    return contact_sheet(title, distinct, screens.failed) if distinct or screens.failed else None


def _is_sound(found: Findings, game: Game) -> bool:
    """Play does not stop to examine every position."""
    try:
        return check_offers(found, game) and check_looks(found, game)
    except CRASHES as error:
        doing = f"in {found.subject.phase_name(game.phase)} with {game.players} players"
        found.crash(error, doing, found.subject.rules.place())
        return False


def check_screens(
    found: Findings, positions: list[Game], peaks: dict[Game, set[int]] | None = None
) -> Screens:
    screens = Screens(found)
    if screens.check_file():
        for game in positions:
            screens.check(game, seats_of_interest(game))
            screens.check_watched(game)
        for game, seats in (peaks or {}).items():
            screens.check(game, sorted(seats))
        names = "with the widest names, which the sheet shows at its table of 8"
        found.notes.append(f"Drew {screens.drawn} screens {names}.")
    return screens


def check_rules(found: Findings, effort: Effort) -> Playing:
    """Plays them, and looks for secrets in what that meets."""
    playing = Playing(found, effort)
    playing.play()
    try:
        _check_secrets(found, playing.samples, effort)
    except CRASHES as error:
        found.crash(error, "as a view is made", found.subject.rules.place("conceal"))
    return playing


def _check_secrets(found: Findings, samples: Samples, effort: Effort) -> None:
    secrets, positions = Secrets(found, samples), samples.positions(effort.positions)
    secrets.check(positions)
    moves = samples.moves[: _MOVES_A_POSITION * effort.positions]
    check_echoes(found, secrets, moves)
    check_kept_fields(found, secrets, moves)
    secrets.report(positions)


def check_descriptions(found: Findings, positions: list[Game]) -> set[str]:
    """Returns their words."""
    if not (positions and descriptions.check_file(found, positions[0])):
        return set()
    return {
        text
        for game in positions
        for seat in [*seats_of_interest(game), NOBODY]
        for text in descriptions.texts(descriptions.check_description(found, game, seat))
    }


def _note_wording(found: Findings, texts: set[str]) -> None:
    """No fault, since English has exceptions."""
    if slips := sorted({slip for text in texts for slip in grammar.slips(text)}):
        quoted = ", ".join(map(repr, slips[:5]))
        found.notes.append(f'This may read wrongly, as a player\'s own name is "You": {quoted}.')
