"""Start-up code, which is unloaded once the app runs."""
