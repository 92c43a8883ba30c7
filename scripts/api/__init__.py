"""Describes the public API as data, and writes all that comes from that. scripts/write-api runs it."""
