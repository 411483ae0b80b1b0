"""A long evening on the test VM."""

import budgets
import memory

from buzzdeck.vm import machine


def test_an_evening_fits_and_memory_does_not_grow(tmp_path):
    drive = machine.make_drive(tmp_path)
    ending = memory.tape_evening(drive, budgets.EVENING_MATCHES)
    run = machine.run(drive, memory.app_script(), budgets.HEAP)
    assert run.finished and run.output.splitlines()[-1] == ending, run.output
    lobby = memory.figures(run.output)
    # A name is kept from its first use, so the level is set once every mode has been played.
    assert len(lobby) == 100 and sum(lobby[84:96]) / 12 <= sum(lobby[12:24]) / 12 + 256
