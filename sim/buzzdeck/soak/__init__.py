"""The seeded fault simulation. Run it with `make soak`."""
