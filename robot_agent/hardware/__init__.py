"""Drivers for the PiCar-X, and a simulator that fits beneath them."""
