"""Asks each Python that Buzzdeck runs on what it has. See bench/lacks.py."""
