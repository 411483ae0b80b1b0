"""CircuitPython runs this in safe mode. A battery dip should not end a player's match."""

import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    microcontroller.reset()
