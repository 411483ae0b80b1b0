"""Stand-ins for CircuitPython's native modules, as strict as the real ones."""
