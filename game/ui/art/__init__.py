"""Pictures of everything in the world, as straight-alpha surfaces that callers must not alter."""
