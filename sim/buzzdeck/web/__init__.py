"""Phones as handhelds: the page, its files, and the relay between phones."""
