"""Who sits where: each seat's name, colour and figure."""

from boardgen.model.text import Icon, PawnLook
from boardgen.model.track import Track
from boardgen.sheets.context import Context


def pawn_look(track: Track, seat: int) -> PawnLook:
    """What the file says of a seat's pawn. Mere pictures begin again for later seats, and people do not."""
    if seat < len(track.pawns):
        return track.pawns[seat]
    spare = [pawn for pawn in track.pawns if not pawn.is_personal]
    return spare[(seat - len(track.pawns)) % len(spare)] if spare else PawnLook()


def pawn_icon(ctx: Context, track: Track, seat: int) -> Icon:
    return pawn_look(track, seat).icon or ctx.theme.pawns[seat % len(ctx.theme.pawns)]
