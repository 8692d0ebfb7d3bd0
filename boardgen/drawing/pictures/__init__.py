"""Icons, photos and users' drawings as scene items."""
