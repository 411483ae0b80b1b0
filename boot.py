"""CircuitPython runs this before code.py.

A board with no USB drive starts Bluetooth by itself. That takes RAM and air from the link, and
offers the board's files to anyone nearby.
"""

import supervisor

supervisor.runtime.ble_workflow = False
