"""The players' phones: a small server on the local network, and the screens that it sends them."""
