"""Sprite sheets, packed from the text files in art/ by `make art`."""
