# Any model, through Blinka, whose busio.UART does not work on Linux.
TITLE = "Raspberry Pi computer"
SCL = "SCL"
SDA = "SDA"
TX = None
RX = None
BUTTON = "D17"
LED = "D27"
LINK = "udp"
INSTALL = "folder"
