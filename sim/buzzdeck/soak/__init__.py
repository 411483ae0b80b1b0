"""Seeded fault simulations: `make soak` for the link, and `make guests` for people."""
