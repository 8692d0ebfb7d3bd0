"""Game to square outlines. Geometry only."""

from boardgen.layout.board import form_of, lay_out, prefers_landscape
from boardgen.layout.jumps import route_jumps
from boardgen.layout.space import free_space

__all__ = ["form_of", "free_space", "lay_out", "prefers_landscape", "route_jumps"]
