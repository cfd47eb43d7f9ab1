"""The war below: the front, missions, balloons, rescues and patrols."""
