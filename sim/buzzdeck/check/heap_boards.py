"""The heap that each board leaves a game. docs/figures.md has where the figures come from."""

from dataclasses import dataclass

_ESP32_KB = 10  # for saving, and for the radio's buffer


@dataclass(frozen=True)
class Heap:
    boards: str
    ids: tuple[str, ...]  # of their profiles
    free_kb: int  # after boot
    basis: str
    extra_kb: int = 0  # that Buzzdeck needs there, beyond what it does on a Pico
    runs_buzzdeck: bool = True


HEAPS = (
    Heap("XIAO ESP32-C3", ("seeed_xiao_esp32c3",), 100, "a guess", _ESP32_KB, runs_buzzdeck=False),
    Heap("Pico W", ("raspberry_pi_pico_w",), 138, "emulated"),
    Heap("Heltec V3", ("heltec_esp32s3_wifi_lora_v3",), 163, "reported", _ESP32_KB),
    Heap("Pico", ("raspberry_pi_pico",), 167, "emulated"),
    Heap("MacroPad", ("adafruit_macropad_rp2040",), 167, "as a Pico"),
    # A Pico W's, and the 256 KiB more that their chip has.
    Heap("Pico 2 and Pico 2 W", ("raspberry_pi_pico2", "raspberry_pi_pico2_w"), 400, "estimated"),
    Heap(
        "other ESP32 boards",
        (
            "adafruit_feather_esp32s3_4mbflash_2mbpsram",
            "adafruit_feather_esp32s3_reverse_tft",
            "adafruit_qtpy_esp32s3_4mbflash_2mbpsram",
            "lilygo_tdisplay_s3",
            "lolin_s2_mini",
            "m5stack_stick_c_plus2",
            "seeed_xiao_esp32_s3_sense",
            "waveshare_esp32_s3_zero",
        ),
        2000,
        "least PSRAM",
        _ESP32_KB,
    ),
)
