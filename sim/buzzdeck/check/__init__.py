"""`buzzdeck check`: the suite that every mode must pass. See docs/check.md."""
