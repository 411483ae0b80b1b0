"""A simulated board and what is soldered to it, below the real drivers."""
