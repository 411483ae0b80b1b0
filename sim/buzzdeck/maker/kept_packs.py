"""Which packs an install has: those that it was given, and those that the drive had already.

A welded drive is one program, so keeping a pack takes its source. This computer has a copy of each
that it has installed, under the hash of its files. A drive can name only such a hash: nothing is
taken from the drive, and a copy is compiled but never run here.
"""

import contextlib
import dataclasses
import hashlib
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from buzzdeck.errors import UsageError
from buzzdeck.maker.bundle import Bundle
from buzzdeck.maker.manifest import SHIPPED_COPY, Installed
from buzzdeck.packs.in_use import packs_in_use, using
from buzzdeck.packs.overlay import clash_between, overlay_for
from buzzdeck.packs.pack import MANIFEST, SHIPPED, Pack, read_pack, shipped_names
from buzzdeck.places import data_folder


class Packed(NamedTuple):
    bundle: Bundle
    lines: list[str]  # for the maker, on what becomes of each pack


def with_packs(
    make: Callable[[], Bundle], had: Sequence[Installed] = (), unwanted: Sequence[str] = ()
) -> Packed:
    """The packs in use come first, so that one command gives every drive the same rows."""
    packs = list(packs_in_use())
    for pack in packs:
        if pack.name in unwanted:
            raise UsageError(f"{pack.name} is named by both --pack and --remove-pack")
    given = [pack.name for pack in packs]
    lines = [f"With the pack {name}." for name in given]
    for old in had:
        if old.name in given:
            continue
        copy = copy_of(old)
        if old.name in unwanted:
            lines.append(f"Removing the pack {old.name}.")
        elif reason := _why_not_kept(copy, packs):
            lines.append(f"Removing the pack {old.name}: {reason}.")
        elif copy:
            packs.append(copy)
            lines.append(f"Keeping the pack {old.name}; --remove-pack {old.name} takes it off.")
    names = {old.name for old in had}
    lines += [f"There was no pack {name} to remove." for name in unwanted if name not in names]
    try:
        with using(packs):
            bundle = make()
    except UsageError as error:
        raise UsageError(f"{error}{_advice([pack.name for pack in packs])}") from None
    installed = tuple(Installed(pack.name, _copy_name(pack)) for pack in packs)
    for pack in packs:
        try:
            _keep_copy(pack)
        except OSError as error:
            problem = f"cannot copy it to {data_folder()}: {error.strerror}"
            lines.append(f"Pass {pack.name} with --pack next time too ({problem}).")
    return Packed(dataclasses.replace(bundle, packs=installed), lines)


def _advice(names: Sequence[str]) -> str:
    """The end of a refusal, if packs that were kept may be its cause."""
    kept = [name for name in names if name not in [pack.name for pack in packs_in_use()]]
    return f"; --remove-pack NAME takes off a pack that is there ({', '.join(kept)})" * bool(kept)


def copy_of(installed: Installed) -> Pack | None:
    with contextlib.suppress(UsageError, OSError):
        if installed.copy == SHIPPED_COPY:
            return (
                read_pack(SHIPPED / installed.name) if installed.name in shipped_names() else None
            )
        pack = read_pack(_copies() / installed.copy)
        if Installed(pack.name, _copy_name(pack)) == installed:
            return pack
    return None


def _why_not_kept(copy: Pack | None, packs: Sequence[Pack]) -> str:
    if not copy:
        return "this computer has no copy of it. To have it, run this again with --pack DIR"
    for pack in packs:
        if clash := clash_between(copy, pack):
            return f"it and {pack.name} {clash}"
    try:
        overlay_for([copy])
    except UsageError as error:
        return f"it does not suit this Buzzdeck ({error})"
    return ""


def _copies() -> Path:
    return data_folder() / "packs"


def _files(pack: Pack) -> dict[str, bytes]:
    """All that it is made from, by the path in its folder."""
    names = [MANIFEST, *(file.name for file in pack.code().values())]
    if pack.kind == "deck":
        from buzzdeck.decks.deck import read_deck

        inside = [(pack.folder / picture.file).resolve() for picture in read_deck(pack)]
        names += [file.relative_to(pack.folder).as_posix() for file in inside]
    return {name: (pack.folder / name).read_bytes() for name in names}


def _copy_name(pack: Pack) -> str:
    """A pack that comes with Buzzdeck needs no copy, and is updated with it."""
    if pack.folder.parent == SHIPPED:
        return SHIPPED_COPY
    return hashlib.sha256(repr(_files(pack)).encode()).hexdigest()


def _keep_copy(pack: Pack) -> None:
    name = _copy_name(pack)
    if copy_of(Installed(pack.name, name)):
        return
    _copies().mkdir(parents=True, exist_ok=True)
    shutil.rmtree(_copies() / name, ignore_errors=True)  # one that is damaged
    with tempfile.TemporaryDirectory(dir=_copies()) as scratch:
        fresh = Path(scratch, name)
        for file, data in _files(pack).items():
            (fresh / file).parent.mkdir(parents=True, exist_ok=True)
            (fresh / file).write_bytes(data)
        fresh.rename(_copies() / name)
