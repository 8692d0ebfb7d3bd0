"""All of a board that is not the game. From the bottom up: `backdrop`, `scenery`, `centrepiece`, the track, `frame`."""

from boardgen.sheets.scenery.ground import backdrop, frame, inside_frame
from boardgen.sheets.scenery.planting import scenery
from boardgen.sheets.scenery.plate import centrepiece

__all__ = ["backdrop", "centrepiece", "frame", "inside_frame", "scenery"]
