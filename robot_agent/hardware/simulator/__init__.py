"""A Robot HAT, register by register, on a car in a small room."""
