"""Computer pilots: each turns a view into sheets, knowing only what a human in its seat would."""
