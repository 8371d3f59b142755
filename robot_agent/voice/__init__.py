"""The robot's ears and mouth: a Wyoming satellite for Home Assistant."""
