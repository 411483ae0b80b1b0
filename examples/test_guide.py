"""The examples in docs/testing.md."""


def test_a_tap_moves_the_pointer(buzzdeck_table, buzzdeck_snapshot):
    handheld = buzzdeck_table(1)[0]
    handheld.tap()
    assert "> How to play" in handheld.text()
    assert not handheld.led
    buzzdeck_snapshot(handheld, "title")


def test_a_match_survives_a_bad_link_and_a_reboot(buzzdeck_table):
    table = buzzdeck_table(3, seed=7, render=False)
    table.start("go-shark")
    table.faults(loss=0.2, latency_ms=50)
    table.advance(5000)
    table[0].reboot()
    result = table.play_out()
    assert result["winners"]
    assert all("won!" in handheld.text() for handheld in table)
