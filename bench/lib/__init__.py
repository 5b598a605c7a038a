"""Modules that the drivers of bench/ and evidence/ share."""
