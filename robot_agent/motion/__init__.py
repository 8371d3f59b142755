"""Everything that moves, and the arbiter that decides what may."""
