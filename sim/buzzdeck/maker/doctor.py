"""`buzzdeck doctor`: what is wrong with a drive, and how to fix it. It only reads."""

from collections.abc import Iterator
from typing import NamedTuple

from buzzdeck.maker.bundle import twin
from buzzdeck.maker.cautions import memory_warning, unchecked
from buzzdeck.maker.compiler import header_fault
from buzzdeck.maker.firmware import read_firmware
from buzzdeck.maker.kept_packs import copy_of
from buzzdeck.maker.landmarks import LABEL
from buzzdeck.maker.manifest import MANIFEST, Manifest, decode, digest
from buzzdeck.maker.plan import PLACEHOLDER
from buzzdeck.maker.profiles import Board, board_for
from buzzdeck.maker.selection import LIBRARY, files_for, source_files
from buzzdeck.maker.settings_check import settings_faults
from buzzdeck.maker.shadows import shadows
from buzzdeck.maker.volume import Volume, is_file, read_if_present
from buzzdeck.maker.welding import welded_text

_APP = "lib/handheld/app"


class Fault(NamedTuple):
    problem: str
    fix: str


class Findings(NamedTuple):
    title: str
    faults: list[Fault]
    cautions: list[str]  # what may yet go wrong, though there is nothing on the drive to mend


def examine(volume: Volume) -> Findings:
    """A bundle's folder can be examined too."""
    manifest = decode(read_if_present(volume, MANIFEST))
    faults = []
    if manifest and not is_file(volume, "boot_out.txt"):
        board, loads_mpy, machine = board_for(manifest.board), True, ""
        title, generic = f"a bundle for {board.title}", "" if board.has_profile else " --generic"
        reinstall = f"run `buzzdeck bundle {board.id}{generic}` into this folder again"
    else:
        firmware = read_firmware(volume)
        board, loads_mpy = board_for(firmware.board_id), firmware.loads_our_mpy
        machine = firmware.machine
        title = f"{board.title or 'unknown board'}, CircuitPython {firmware.version}"
        reinstall = "run `buzzdeck flash`" if loads_mpy else "run `buzzdeck flash --source`"
        if obstacle := firmware.obstacle():
            faults.append(Fault(*obstacle))
        if manifest and board.id and manifest.board not in ("", board.id):
            faults.append(Fault(f"the files are for another board, {manifest.board}", reinstall))
        if firmware.boot_error:
            problem = f"boot.py failed at the last start, with {firmware.boot_error.rstrip('.')}"
            faults.append(Fault(problem, "mend or delete boot.py, and press reset"))
    faults += [
        Fault(problem, reinstall) for problem in _file_problems(volume, board, manifest, loads_mpy)
    ]
    if board.id:
        faults += _settings_faults(volume, board)
    source = is_file(volume, _APP + ".py")
    welded = _is_welded(volume) or not is_file(volume, _APP + ".mpy")  # as `flash` would leave it
    cautions = memory_warning(board, machine, source, welded), unchecked(board)
    packs = manifest.packs if manifest else ()
    title += f", with the pack{'s' * (len(packs) > 1)} {', '.join(p.name for p in packs)}" * bool(
        packs
    )
    strange = [
        f"This computer has no copy of the pack {pack.name}, so only --pack DIR would keep it."
        for pack in packs
        if not copy_of(pack)
    ]
    return Findings(title, faults, [*filter(None, cautions), *strange])


def _is_welded(volume: Volume) -> bool:
    app = read_if_present(volume, _APP + ".mpy") or b""
    return bool(LABEL.search(app.decode("latin-1")))


def _file_problems(
    volume: Volume, board: Board, manifest: Manifest | None, loads_mpy: bool
) -> Iterator[str]:
    program = read_if_present(volume, "code.py")
    if program == PLACEHOLDER or (manifest and not manifest.finished):
        yield "the last install did not finish"
        return
    if not manifest and not volume.stat("lib/handheld"):
        yield "Buzzdeck is not installed"
        return
    recorded = manifest.files if manifest else {}
    welded = _is_welded(volume)
    modules = sorted(p for p in recorded or _expected(board, welded) if p.endswith((".py", ".mpy")))
    if is_file(volume, "code.txt"):
        yield "code.txt runs in place of code.py"
    if program is not None and b"handheld" not in program:
        yield "code.py is not Buzzdeck's"
    for path, module in shadows(volume, modules).items():
        yield f"{path} is imported in place of {module}"
    compiled = False
    for path in modules:
        source = path if path.endswith(".py") else twin(path)
        forms = [form for form in dict.fromkeys((source, twin(source))) if is_file(volume, form)]
        if not forms:
            kind = "the library file " if path.startswith(LIBRARY) else ""
            yield f"{kind}{path} is missing"
        elif len(forms) == 2:
            yield f"{source} is stale: a board imports it in place of {twin(source)}"
        elif problem := _content_problem(
            forms[0], read_if_present(volume, forms[0]) or b"", recorded
        ):
            yield f"{forms[0]} {problem}"
        compiled = compiled or twin(source) in set(forms) - {source}
    unused = source_files().keys() - {"boot.py", *modules, *map(twin, modules)} if welded else ()
    for path in sorted(unused):
        if is_file(volume, path):
            yield f"{path} is stale: the welded files beside it do not use it"
    if compiled and not loads_mpy:
        yield "this CircuitPython is newer than the .mpy files on the drive"


def _expected(board: Board, welded: bool) -> set[str]:
    """A drive with no record was filled by hand, and is held to this version's list of modules."""
    paths = files_for(board)
    if not welded:
        return paths.keys() - {"boot.py"}
    apart = {name for name in paths if name.startswith(LIBRARY) or "/" not in name}
    return {*welded_text(paths, board)[1], *apart} - {"boot.py"}


def _content_problem(path: str, data: bytes, recorded: dict[str, list[str]]) -> str | None:
    if path.endswith(".mpy"):
        damaged = path in recorded and digest(data) not in recorded[path]
        return header_fault(data) or ("has changed since it was installed" if damaged else None)
    # Editing source on the drive is the CircuitPython way, so only a broken file is a fault.
    if not data and path in recorded and digest(data) not in recorded[path]:
        return "is empty"
    try:
        compile(data, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return f"is not valid Python: {error}"
    return None


def _settings_faults(volume: Volume, board: Board) -> Iterator[Fault]:
    if is_file(volume, "settings.toml.txt"):
        yield Fault("settings.toml.txt is never read", "rename it to settings.toml")
    for problem in settings_faults(board, read_if_present(volume, "settings.toml") or b""):
        yield Fault(f"settings.toml: {problem.removesuffix('.')}", "edit settings.toml")
