"""The scenario editor, apart from its screen: edits, undoing them, and the file."""
