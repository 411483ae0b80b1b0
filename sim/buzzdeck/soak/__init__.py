"""The seeded fault simulation. Run it with `python -m buzzdeck.soak`."""
