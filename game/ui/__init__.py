"""Drawing, widgets and sound."""
