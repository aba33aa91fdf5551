"""A player's record: figures, the score distribution and a calendar of wins."""

from functools import partial

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.screen import Screen
from bot.records.players import OVERALL, DisplaySettings
from bot.render import png
from bot.services.duels import HeadToHead
from bot.services.players import Stats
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
    if day not in stats.wins_by_day:
        return "·"
    return "✓" if stats.wins_by_day[day] else "✗"


def _picture(stats: Stats) -> Picture:
    picture, most = Picture(), max(1, *(size for _, size in stats.bars))
    picture.caption("Results")
    for name, size in stats.bars:
        top = picture.bottom + 3
        filled = Mark.WRONG if name == "Lost" else Mark.HIT
        mark = filled if size else Mark.EMPTY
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
    """Narrow enough for a phone, with the newest week on the right."""
    most, days = max(1, *(size for _, size in stats.bars)), _days(stats)
    bars = [f"{name:>9} {'█' * -(-10 * size // most)} {size}" for name, size in stats.bars]
    weekdays = [
        f"{letter} " + "".join(_sign(stats, day) for day in days[weekday::7])
        for weekday, letter in enumerate("MTWTFSS")
    ]
    return "\n".join([*bars, "", f"The last {WEEKS} weeks", *weekdays])


def _spoken(stats: Stats) -> str:
    signs = [_sign(stats, day) for day in _days(stats)]
    bars = "; ".join(f"{name}: {size}" for name, size in stats.bars)
    days = f"{count(signs.count('✓'), 'day')} with a win and {signs.count('✗')} played without one"
    return f"Results. {bars}. In the last {WEEKS} weeks, {days}."


def _figures(stats: Stats) -> list[str]:
    played = f"Played **{stats.played:,}** · won **{stats.won:,}**"
    if stats.played:
        played += f" ({100 * stats.won // stats.played}%)"
    if stats.finished:
        played += f" · **{stats.points // stats.finished}** points on average"
    if unfinished := stats.played - stats.finished:
        played += f" · {unfinished:,} unfinished"
    return [played, f"🔥 Streak **{stats.streak}** · best **{stats.best}**"]


def _duels(record: HeadToHead | None) -> str:
    if record is None:
        return ""
    if not any(record):
        return "⚔️ You two have no finished duels."
    drawn = f", drawn **{record.drawn}**" if record.drawn else ""
    return f"⚔️ In duels with them you have won **{record.won}**, lost **{record.lost}**{drawn}."


def stats_screen(
    whose: controls.Stats,
    game: AnyGame | None,
    stats: Stats | None,
    record: HeadToHead | None,
    display: DisplaySettings,
) -> Screen:
    """Without `stats`, as for someone who isn't on this server's boards, only the duels."""
    heading = f"### 📊 {ui.escape(whose.name)} · {game.title if game else 'All games'}"
    switch = game_select(whose, game.key if game else OVERALL)
    if stats is None:
        return Screen(ui.card(ui.text(heading, _duels(record)), switch))
    figures = ui.text(heading, *_figures(stats), _duels(record))
    if display.text_boards:
        return Screen(ui.card(figures, ui.text(f"```\n{_text(stats)}\n```"), switch))
    return Screen(
        ui.card(figures, ui.picture(_spoken(stats)), switch),
        (ui.PICTURE, png(_picture(stats), display.contrast)),
        without_picture=partial(
            stats_screen, whose, game, stats, record, DisplaySettings(text_boards=True)
        ),
    )
