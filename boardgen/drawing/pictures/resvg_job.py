"""What a worker process does to paint an SVG file. It has a module of its own, so that the worker imports little."""

from typing import Any


def paint(settings: dict[str, Any]) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(**settings))
