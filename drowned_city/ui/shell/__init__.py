"""What surrounds the pages: menus, bars, settings, and the care of saved data."""
