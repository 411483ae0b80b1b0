# The screen is built in. The UART pins carry the console.
TITLE = "Heltec WiFi LoRa 32 V3"
SCL = "OLED_SCL"
SDA = "OLED_SDA"
RESET = "OLED_RST"
TX = None
RX = None
BUTTON = "IO4"
LED = "LED"
LINK = "espnow"
INSTALL = "serial"
BATTERY_READER = "heltec"
