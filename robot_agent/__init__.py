"""SPARK's robot body and speech server."""
