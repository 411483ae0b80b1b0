"""How each mode looks."""
