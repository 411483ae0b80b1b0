"""CircuitPython runs this in safe mode. A passing fault should not end a player's match."""

import sys

import microcontroller
import supervisor

RESTARTS_AT = 192  # in nvm, where saved data leaves a gap; the app clears it
MOST_RESTARTS = 3  # a fault at every boot must end in safe mode, where a maker can reach it

reason, reasons = supervisor.runtime.safe_mode_reason, supervisor.SafeModeReason
if reason == reasons.BROWNOUT:
    microcontroller.reset()
elif reason in (reasons.HARD_FAULT, reasons.WATCHDOG) and sys.platform == "Espressif":
    # ESP-NOW faults if a packet arrives just as it starts.
    restarts = microcontroller.nvm[RESTARTS_AT] % 255
    if restarts < MOST_RESTARTS:
        microcontroller.nvm[RESTARTS_AT] = restarts + 1
        microcontroller.reset()
