"""The handheld: its app, pages, link and drivers."""
