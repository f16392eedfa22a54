"""Reads a guide from its folder of YAML files."""
