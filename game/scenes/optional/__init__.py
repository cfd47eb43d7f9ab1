"""What the optional rules add to the screen."""
