# The firmware starts the built-in screen as board.DISPLAY. The UART pins carry the console.
TITLE = "Heltec WiFi LoRa 32 V3"
SCL = None
SDA = None
TX = None
RX = None
BUTTON = "IO4"
LED = "LED"
LINK = "espnow"
INSTALL = "serial"
