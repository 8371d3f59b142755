"""What SPARK knows and decides. Nothing here imports Home Assistant or reads a clock."""
