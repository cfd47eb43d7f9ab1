"""A battle as a run of scenes."""
