"""One page of a leaderboard."""

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.custom_ids import Control
from bot.discord_io.screen import Screen
from bot.records.players import OVERALL
from bot.records.standings import Place, Ranking
from bot.services.standings import ONE_DAY, PAGE, STREAK, Absence, Leaderboard
from bot.views.wording import medal, short_date
from puzzles.formats import count
from puzzles.games import GAMES
from puzzles.share import short_score

PERIODS = {
    STREAK: "Streaks",
    ONE_DAY: "Today",
    "week": "This week",
    "month": "This month",
    "all": "All time",
}
ABSENCES = {
    Absence.HIDDEN: "You aren't listed, because Hide me is on in `/settings`.",
    Absence.PLAYED_ELSEWHERE: "You aren't listed, because you haven't played in this server yet.",
}


def _figures(place: Place, board: Leaderboard) -> str:
    if board.period == STREAK:
        return f"🔥 {place.score} · best {place.detail}"
    if place.outcome:
        score = short_score(GAMES[board.games[0]], place.outcome)
        return f"{score} · {count(place.outcome.points, 'point')}"
    return f"{count(place.score, 'point')} · {count(place.detail, 'win')}"


def _line(place: Place, board: Leaderboard, mine: bool) -> str:
    name = f"**{ui.escape(place.name)}**" if mine else ui.escape(place.name)
    has_earned = place.outcome.won if place.outcome else place.score
    rank = medal(place.rank) if has_earned else f"`#{place.rank}`"
    return f"{rank} {name} · {_figures(place, board)}"


def game_select(control: Control, chosen: str) -> Component:
    games = {OVERALL: "All games"} | {key: game.title for key, game in GAMES.items()}
    options = [ui.option(title, key, key == chosen) for key, title in games.items()]
    return ui.select("Game", control, options)


def _controls(
    board: Leaderboard, page: int, pages: int, asked: controls.Ranks, absence: Absence | None
) -> list[Component]:
    def to(part: str, page: int) -> controls.Ranks:
        return controls.Ranks(asked.owner, board.game, board.period, page, part, asked.day)

    buttons = []
    if pages > 1:
        buttons = [
            ui.button("Previous", to("back", max(0, page - 1))) | {"disabled": page == 0},
            ui.button("Next", to("on", page + 1)) | {"disabled": page + 1 >= pages},
        ]
    if absence is Absence.PLAYED_ELSEWHERE:
        buttons.append(ui.button("List me here", to("join", 0), ui.PRIMARY))
    elif absence is Absence.HIDDEN:
        buttons.append(ui.button("Settings", controls.Settings()))
    periods = [ui.option(title, key, key == board.period) for key, title in PERIODS.items()]
    period_select = [] if asked.day else [ui.select("Period", to("period", 0), periods)]
    return [game_select(to("game", 0), board.game), *period_select, *ui.rows(buttons)]


def leaderboard_screen(
    board: Leaderboard, page: int, ranking: Ranking, asked: controls.Ranks, absence: Absence | None
) -> Screen:
    """`asked.owner` is the player who is looking."""
    title = GAMES[board.game].title if board.game in GAMES else "All games"
    period = short_date(asked.day) if asked.day else PERIODS[board.period]
    pages = -(-ranking.size // PAGE)
    lines = [_line(place, board, place.player == asked.owner) for place in ranking.places]
    if lines and ranking.mine and ranking.mine not in ranking.places:
        lines += ["⋮", _line(ranking.mine, board, mine=True)]
    if lines:
        lines.append(f"-# Page {page + 1} of {pages:,} · {count(ranking.size, 'player')}")
    else:
        lines.append("Nobody is on this board. `/today` has the puzzles.")
    if absence:
        lines.append(ABSENCES[absence])
    text = ui.text(f"### 🏆 {period} · {title}", *lines)
    return Screen(ui.card(text, *_controls(board, page, pages, asked, absence)))
