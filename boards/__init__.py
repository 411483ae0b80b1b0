"""One profile per board, in a file named after its `board.board_id`.

TITLE     what a maker calls the board
SCL, SDA  the display's pins, as names on `board`; None means use `board.DISPLAY`
RESET     only for a built-in display: its reset pin, so that it can be reopened at full speed
TX, RX    the ring cable's pins; None if the board has none to spare
BUTTON    a switch from this pin to ground
LED       "LED" is the board's own; any other pin needs one wired to it
LINK      the default link: "espnow", "uart" or "udp"
INSTALL   how files get there: "drive" (USB), "serial" or "folder" (a computer with Blinka)

These may be left out:

LED_ACTIVE      "low" if the board's own LED lights when its pin is low
BATTERY_READER  the board's way to read its battery: "pico", "gauge" or "heltec"
"""
