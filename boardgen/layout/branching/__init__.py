"""Side paths: stepping stones on a trail, which is found through the room that the main tracks make for it."""
