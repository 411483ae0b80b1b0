"""Hatch build hook: gets the phones' MicroPython, and puts it and the drive inside the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DriveHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runtime = runpy.run_path(str(Path(self.root) / "sim" / "buzzdeck" / "web" / "runtime.py"))
        try:
            runtime["fetch"]()
            if version != "editable":
                inside = f"buzzdeck/web/{runtime['ARCHIVE'].name}"
                build_data["force_include"][str(runtime["ARCHIVE"])] = inside
        except runtime["Missing"] as error:
            self.app.display_warning(f"`party` and `site` will not work: MicroPython: {error}")
        # An editable install reads the checkout; a copy would go stale.
        if version == "editable":
            return
        drive = runpy.run_path(str(Path(self.root) / "sim" / "buzzdeck" / "drive.py"))
        root = drive["DRIVE"]
        for path in (*drive["device_files"](), root / "LICENSE"):
            inside = path.relative_to(root).as_posix()
            build_data["force_include"][str(path)] = f"buzzdeck/_drive/{inside}"
