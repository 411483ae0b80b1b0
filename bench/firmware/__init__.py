"""Scripted tables, on emulated Picos and in the simulator alike."""
