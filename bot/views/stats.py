"""A player's record: figures, the score distribution and a calendar of wins."""

from bot.discord_io import components as ui
from bot.discord_io.components import Screen, address, escape
from bot.render import png
from bot.services.players import Stats
from bot.store.players import DisplaySettings
from bot.store.results import OVERALL
from bot.views.leaderboard import game_select
from puzzles.formats import count
from puzzles.game import AnyGame
from puzzles.picture import MARGIN, Mark, Picture, Shape, Tile, label

WEEKS = 14
LONGEST_BAR = 300


def _days(stats: Stats) -> range:
    """Whole weeks from a Monday, up to today."""
    return range(stats.today - stats.today % 7 - 7 * (WEEKS - 1), stats.today + 1)


def _sign(stats: Stats, day: int) -> str:
    wins = stats.wins_by_day.get(day)
    return "·" if wins is None else "✓" if wins else "✗"


def _picture(stats: Stats) -> Picture:
    picture, most = Picture(), max(1, *(size for _, size in stats.bars))
    picture.caption("Results")
    for name, size in stats.bars:
        top = picture.bottom + 3
        mark = Mark.EMPTY if not size else Mark.WRONG if name == "Lost" else Mark.HIT
        # In steps of ten pixels, so that the same few bars are drawn again and again.
        width = 10 + LONGEST_BAR * size // most // 10 * 10
        picture.put(MARGIN // 2, top, label(name, 100, 28))
        picture.put(112, top, Tile("", mark, width, 28))
        picture.put(114 + width, top, label(str(size), 54, 28, Mark.PLAIN))
    picture.caption(f"The last {WEEKS} weeks", above=14)
    top, marks = picture.bottom + 2, {"·": Mark.EMPTY, "✓": Mark.HIT, "✗": Mark.WRONG}
    for weekday, letter in enumerate("MTWTFSS"):
        picture.put(MARGIN, top + 30 * weekday, label(letter, 24, 27))
    for place, day in enumerate(_days(stats)):
        sign = _sign(stats, day)
        tile = Tile(sign.strip("·"), marks[sign], 27, 27, Shape.SQUARE)
        picture.put(44 + 30 * (place // 7), top + 30 * (place % 7), tile)
    return picture


def _text(stats: Stats) -> str:
    most, days = max(1, *(size for _, size in stats.bars)), _days(stats)
    bars = [f"{name:>9} {'█' * -(-14 * size // most)} {size}" for name, size in stats.bars]
    weekdays = [
        f"{letter} " + " ".join(_sign(stats, day) for day in days[weekday::7])
        for weekday, letter in enumerate("MTWTFSS")
    ]
    return "\n".join([*bars, "", f"The last {WEEKS} weeks", *weekdays])


def _spoken(stats: Stats) -> str:
    signs = [_sign(stats, day) for day in _days(stats)]
    bars = "; ".join(f"{name}: {size}" for name, size in stats.bars)
    days = f"{count(signs.count('✓'), 'day')} with a win and {signs.count('✗')} with only losses"
    return f"Results. {bars}. In the last {WEEKS} weeks, {days}."


def stats_screen(
    name: str, player: int, game: AnyGame | None, stats: Stats, display: DisplaySettings
) -> Screen:
    played = max(1, stats.played)
    figures = ui.text(
        f"### 📊 {escape(name)} · {game.title if game else 'All games'}",
        f"Played **{stats.played:,}** · won **{stats.won:,}** ({stats.won / played:.0%})"
        f" · **{stats.points // played}** points on average",
        f"🔥 Streak **{stats.streak}** · best **{stats.best}**",
    )
    switch = game_select(address("stats", player, name), game.key if game else OVERALL)
    if display.text_boards:
        return Screen(ui.card(figures, ui.text(f"```\n{_text(stats)}\n```"), switch))
    file = ui.PICTURE, png(_picture(stats), display.contrast)
    return Screen(ui.card(figures, ui.picture(_spoken(stats)), switch), file)
