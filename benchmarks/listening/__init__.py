"""How well and how cheaply the robot listens."""
