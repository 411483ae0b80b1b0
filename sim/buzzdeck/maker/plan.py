"""Works out what an install must change, without changing anything."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from buzzdeck.errors import UsageError
from buzzdeck.maker.bundle import Bundle, twin
from buzzdeck.maker.manifest import MANIFEST, Installed, Manifest, decode, digest
from buzzdeck.maker.selection import ENTRY_POINTS
from buzzdeck.maker.shadows import shadows
from buzzdeck.maker.volume import Entry, Volume, is_file, read_if_present, sidecar

BACKUP = "buzzdeck_backup"
SCRATCH = "buzzdeck.tmp"
# Stands in for code.py while modules change, so that a board never runs half of each version.
PLACEHOLDER = b'print("Buzzdeck is not fully installed. Run buzzdeck flash again.")\n'
_DIRECTORY_ENTRY = 128  # bytes that FAT spends on a long file name


@dataclass
class Plan:
    """The changes, in the order they are made."""

    sidecars: list[str] = field(default_factory=list)  # that macOS left beside our files
    record_in_scratch: bool = False  # FAT deletes, then renames, and the cable went in between
    journal: Manifest | None = None  # written first, so that a second run knows what is ours
    folders: list[str] = field(default_factory=list)
    backups: dict[str, str] = field(default_factory=dict)
    placeholder: bool = False
    removals: list[str] = field(default_factory=list)
    stale_folders: list[str] = field(default_factory=list)
    writes: dict[str, bytes] = field(default_factory=dict)


def manifest_of(bundle: Bundle) -> Manifest:
    digests = {path: [digest(data)] for path, data in bundle.files.items()}
    return Manifest(bundle.board.id, True, digests, bundle.packs)


def drive_contents(bundle: Bundle) -> dict[str, bytes]:
    """Every file that an install leaves on an empty drive."""
    return bundle.files | {"settings.toml": bundle.settings, MANIFEST: manifest_of(bundle).encode()}


def _rescued(volume: Volume) -> Manifest | None:
    return None if volume.stat(MANIFEST) else decode(read_if_present(volume, SCRATCH))


def packs_on(volume: Volume) -> tuple[Installed, ...]:
    return (decode(read_if_present(volume, MANIFEST)) or _rescued(volume) or Manifest()).packs


def make_plan(volume: Volume, bundle: Bundle, settings: bytes | None = None) -> Plan:
    """`settings` replaces the drive's own. Raises UsageError if the install cannot succeed."""
    recorded = read_if_present(volume, MANIFEST)
    rescued = _rescued(volume)
    old, new = decode(recorded) or rescued or Manifest(), manifest_of(bundle)
    # Twins and code.txt would be run in place of our files. Our other modules may have been copied
    # by hand. A boot.py that this board does not need is the maker's.
    modules = bundle.sources.keys() - ENTRY_POINTS
    unwanted = {*old.files, *modules, *map(twin, {*modules, *bundle.files}), "code.txt"}
    unwanted -= bundle.files.keys()
    entries = {path: volume.stat(path) for path in sorted({*bundle.files, *unwanted})}
    present = {
        path: volume.digest(path)
        for path, entry in entries.items()
        if entry and not entry.is_folder
    }
    ours = _digests_that_are_ours(old, bundle)

    plan = Plan(record_in_scratch=rescued is not None)
    for path, found in present.items():
        if found in new.files.get(path, ()):
            continue
        if found not in ours.get(path, ()):
            plan.backups[path] = _backup_name(volume, path)
        elif path in unwanted:
            plan.removals.append(path)
    for path in shadows(volume, bundle.files).keys() - _parents(set(old.files)) - present.keys():
        plan.backups[path] = _backup_name(volume, path)
    changed = [path for path in bundle.files if present.get(path) not in new.files[path]]
    plan.placeholder = bool(changed or plan.removals or plan.backups)
    plan.writes = {path: bundle.files[path] for path in changed if path != "code.py"}
    _plan_settings(volume, plan, bundle.settings, settings)
    if plan.placeholder:
        plan.writes["code.py"] = bundle.files["code.py"]
        both = {*old.files, *new.files}
        digests = {
            path: sorted({*old.files.get(path, ()), *new.files.get(path, ())}) for path in both
        }
        # Those that are going stay listed, so that a second run still tells of their removal.
        going = [pack for pack in old.packs if pack.name not in [each.name for each in new.packs]]
        plan.journal = Manifest(new.board, False, digests, (*new.packs, *going))
    if plan.journal or recorded != new.encode():
        plan.writes[MANIFEST] = new.encode()

    # An emptied folder must go: a board would import it instead of a module of the same name.
    stale_folders = _parents({*old.files, *present} - new.files.keys()) - _parents(set(new.files))
    plan.stale_folders = sorted(stale_folders, reverse=True)
    plan.folders = _folders_to_make(volume, {*plan.writes, *plan.backups.values()})
    if plan.writes:
        kept = present.keys() - plan.backups.keys()
        suspects = map(sidecar, sorted({*kept, *_parents(kept), MANIFEST, SCRATCH}))
        plan.sidecars = [path for path in suspects if is_file(volume, path)]
        _check_room(volume, plan, entries, [pack.name for pack in bundle.packs])
    return plan


def _plan_settings(volume: Volume, plan: Plan, template: bytes, given: bytes | None) -> None:
    current = read_if_present(volume, "settings.toml") or b""
    if not current.strip():
        plan.writes["settings.toml"] = given or template
    elif given and given != current:
        plan.writes["settings.toml"] = given
        if current != template:
            plan.backups["settings.toml"] = _backup_name(volume, "settings.toml")


def _digests_that_are_ours(old: Manifest, bundle: Bundle) -> dict[str, set[str]]:
    """What may be replaced with no backup: recorded files, and copies of today's sources."""
    ours = {path: {digest(source)} for path, source in bundle.sources.items()}
    for path, digests in old.files.items():
        ours.setdefault(path, set()).update(digests)
    ours["code.py"].add(digest(PLACEHOLDER))
    return ours


def _backup_name(volume: Volume, path: str) -> str:
    first = name = PurePosixPath(BACKUP, path)
    number = 1
    while volume.stat(str(name)):
        number += 1
        name = first.with_stem(f"{first.stem}.{number}")
    return str(name)


def _parents(paths: set[str]) -> set[str]:
    return {str(parent) for path in paths for parent in PurePosixPath(path).parents[:-1]}


def _folders_to_make(volume: Volume, paths: set[str]) -> list[str]:
    missing = []
    for folder in sorted(_parents(paths)):
        entry = volume.stat(folder)
        if entry is None:
            missing.append(folder)
        elif not entry.is_folder:
            raise UsageError(f"{volume.name}: {folder} is a file but must be a folder; rename it")
    return missing


def _check_room(
    volume: Volume, plan: Plan, entries: dict[str, Entry | None], packs: list[str]
) -> None:
    """Refuse a read-only volume, a folder where a file must go, and too little space."""
    if not volume.is_writable():
        raise UsageError(
            f"{volume.name} is read-only. Reconnect it; if the board shows a CIRCUITPY drive, "
            "use that and not its serial port, and check that no boot.py remounts it"
        )
    others = MANIFEST, "settings.toml", SCRATCH, *plan.sidecars
    entries = entries | {path: volume.stat(path) for path in others}
    for path in (*plan.writes, SCRATCH):
        if (entry := entries[path]) and entry.is_folder:
            raise UsageError(f"{volume.name}: {path} is a folder but must be a file; rename it")

    free, cluster = volume.space()
    needed = _peak_growth(plan, {path: e.size for path, e in entries.items() if e}, cluster)
    if needed > free:
        raise UsageError(
            f"not enough space on {volume.name}: {-(-needed // 1024)} KiB needed, "
            f"{free // 1024} KiB free. Delete some files and empty the drive's trash"
            + f", or do without a pack ({', '.join(packs)}); --remove-pack NAME takes one off"
            * bool(packs)
        )


def _peak_growth(plan: Plan, sizes: dict[str, int], cluster: int) -> int:
    """The most extra space in use at any moment, found by a dry run."""

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    # A backup is a rename, which frees nothing.
    sizes = {path: size for path, size in sizes.items() if path not in plan.backups}
    new_names = len(plan.writes.keys() - sizes.keys()) + len(plan.backups)
    used = len(plan.folders) * cluster + on_disk(new_names * _DIRECTORY_ENTRY)
    if plan.record_in_scratch:
        sizes[MANIFEST] = sizes.pop(SCRATCH)
    used -= sum(on_disk(sizes.pop(path, 0)) for path in (SCRATCH, *plan.sidecars))
    steps = [(MANIFEST, len(plan.journal.encode()))] if plan.journal else []
    steps += [("code.py", len(PLACEHOLDER))] if plan.placeholder else []
    steps += [(path, 0) for path in plan.removals]
    steps += [(path, len(data)) for path, data in plan.writes.items()]
    peak = used
    for path, size in steps:
        # The new copy is complete before the old one goes.
        peak = max(peak, used + on_disk(size))
        used += on_disk(size) - on_disk(sizes.get(path, 0))
        sizes[path] = size
    return peak
