# Frozen: files of format 1 must keep their meaning. Add new files here; never edit these.
extends: two-tracks.yaml
win: 2 laps
squares: {2: plain}
crossings:
  Market: {at: {road: 19}}
  Ford: {meet: none}
