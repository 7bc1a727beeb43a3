"""The commands behind ./dev. Only Python's standard library is used."""
