"""The Log page: the whole sheet at a glance, and editable in place."""
