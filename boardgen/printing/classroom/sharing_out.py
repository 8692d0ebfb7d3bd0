"""Shares a class out into groups that the game allows."""

from math import ceil

from boardgen.messages import listed, msg
from boardgen.model.game import Game
from boardgen.problems import UsageError

USUAL_GROUP = 4


def group_sizes(game: Game, pupils: int, wanted: int | None = None) -> list[int]:
    """The size of each group, largest first: as near `wanted` as can be, and differing by one at most."""
    least, most = game.min_players, game.max_players
    allowed = (
        msg("{least} to {most} players", least=least, most=most)
        if least < most
        else msg("exactly {most} {most:player|players}", most=most)
    )
    if wanted is None:
        wanted = min(max(USUAL_GROUP, least), most)
    elif not least <= wanted <= most:
        raise UsageError(
            msg(
                "--group-size {wanted} does not suit this game, which is for {allowed}. "
                "Choose another size, or change `players` in the game file.",
                wanted=wanted,
                allowed=allowed,
            )
        )
    counts = range(max(1, ceil(pupils / most)), pupils // least + 1)
    if not counts:
        nearest = [n for n in (pupils // least * most, ceil(pupils / most) * least) if n]
        raise UsageError(
            msg(
                "--pupils {pupils} cannot be shared out into groups, because this game is for {allowed}. "
                "It works with --pupils {counts}: let two pupils share a pawn, join in yourself, or change `players` "
                "in the game file.",
                pupils=pupils,
                allowed=allowed,
                counts=listed(nearest),
            )
        )

    def misfit(count: int) -> tuple[int, int, int]:
        """How far the worst group is from the wanted size, then all together. On a tie, fewer groups save paper."""
        smallest, largest = pupils // count, ceil(pupils / count)
        return max(largest - wanted, wanted - smallest), abs(pupils - count * wanted), count

    count = min(counts, key=misfit)
    size, larger = divmod(pupils, count)
    return [size + 1] * larger + [size] * (count - larger)
