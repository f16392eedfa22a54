"""Where were we: the page that a campaign opens on."""
