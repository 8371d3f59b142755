"""`spark-robot setup`, `doctor` and `calibrate`: from a blank Pi to a working robot."""
