"""A passive piezo."""

import pwmio


class Piezo:
    def __init__(self, pin: object) -> None:
        self.output = pwmio.PWMOut(pin, variable_frequency=True)

    def play(self, hertz: int) -> None:
        if hertz:
            self.output.frequency = hertz
        self.output.duty_cycle = 32768 if hertz else 0
