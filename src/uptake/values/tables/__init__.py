"""One file a language: its words for the grammar's, and its ways to say yes and no. See `languages.py`."""
