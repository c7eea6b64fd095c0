"""A scenario while it is being edited: its drafts, the edits, and writing it back."""
