"""The forms in which a parent sets SPARK up."""
