"""Game to square outlines. Geometry only."""

from boardgen.layout.choice import form_of, lay_out, prefers_landscape
from boardgen.layout.jumps.routing import route_jumps
from boardgen.layout.space import free_space

__all__ = ["form_of", "free_space", "lay_out", "prefers_landscape", "route_jumps"]
