"""How quickly a real Home Assistant answers, for a family and for far larger households."""
