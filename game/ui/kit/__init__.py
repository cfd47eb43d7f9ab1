"""The widget kit. Scenes lay out in design pixels; the kit scales them to the window."""
