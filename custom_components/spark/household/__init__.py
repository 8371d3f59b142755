"""What joins the core to Home Assistant."""
