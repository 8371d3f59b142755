"""A child's robot: the link to it, and what passes the gate on the way."""
