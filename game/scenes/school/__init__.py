"""The flying school."""
