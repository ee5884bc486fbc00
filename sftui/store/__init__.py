"""TOML in and out: packs, sheets, fight files, session files and chronicles."""
