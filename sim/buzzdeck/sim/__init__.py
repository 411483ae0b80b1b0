"""Simulated handhelds: the device code, unchanged, over fake hardware and a virtual clock."""
