"""Hatch build hook: puts the drive inside the wheel, at buzzdeck/_drive/."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DriveHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout; a copy would go stale.
        if version == "editable":
            return
        drive = runpy.run_path(str(Path(self.root) / "sim" / "buzzdeck" / "drive.py"))
        root = drive["DRIVE"]
        for path in (*drive["device_files"](), root / "LICENSE"):
            inside = path.relative_to(root).as_posix()
            build_data["force_include"][str(path)] = f"buzzdeck/_drive/{inside}"
