"""Dialogue state: the values that the user has given, from any schema's slots."""
