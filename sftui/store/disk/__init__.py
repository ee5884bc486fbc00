"""Reading and writing any file: bytes, TOML, locks and ids."""
