"""One page of a leaderboard."""

from bot.discord_io import components as ui
from bot.discord_io.components import Component, Screen, address, button, escape, option
from bot.services.standings import PAGE, STREAK, Leaderboard
from bot.store.results import OVERALL
from bot.store.standings import Place, Ranking
from puzzles.formats import count
from puzzles.games import GAMES

PERIODS = {
    STREAK: "Streaks",
    "today": "Today",
    "week": "This week",
    "month": "This month",
    "all": "All time",
}


def medal(rank: int) -> str:
    return "🥇🥈🥉"[rank - 1] if rank <= 3 else f"`#{rank}`"


def _line(place: Place, period: str, mine: bool) -> str:
    name = f"**{escape(place.name)}**" if mine else escape(place.name)
    if period == STREAK:
        figures = f"🔥 {place.score} · best {place.detail}"
    else:
        figures = f"{count(place.score, 'point')} · {count(place.detail, 'win')}"
    return f"{medal(place.rank) if place.score else f'`#{place.rank}`'} {name} · {figures}"


def game_select(custom_id: str, chosen: str) -> Component:
    games = {OVERALL: "All games"} | {key: game.title for key, game in GAMES.items()}
    return ui.select(
        "Game", custom_id, [option(title, key, key == chosen) for key, title in games.items()]
    )


def _controls(table: Leaderboard, page: int, pages: int, owner: int) -> list[Component]:
    def to(control: str, page: int) -> str:
        return address("ranks", owner, table.game, table.period, page, control)

    turns = [
        button("Previous", to("back", page - 1)) | {"disabled": page == 0},
        button("Next", to("on", page + 1)) | {"disabled": page + 1 >= pages},
    ]
    return [
        game_select(to("game", 0), table.game),
        ui.select(
            "Period", to("period", 0), [option(v, k, k == table.period) for k, v in PERIODS.items()]
        ),
        *([ui.row(turns)] if pages > 1 else []),
    ]


def leaderboard_screen(table: Leaderboard, page: int, ranking: Ranking, caller: int) -> Screen:
    title = GAMES[table.game].title if table.game in GAMES else "All games"
    pages = -(-ranking.size // PAGE)
    lines = [_line(place, table.period, place.player == caller) for place in ranking.places]
    if lines and ranking.mine and ranking.mine not in ranking.places:
        lines += ["⋮", _line(ranking.mine, table.period, True)]
    footer = f"-# Page {page + 1} of {pages:,} · {count(ranking.size, 'player')}"
    body = [*lines, footer] if lines else ["Nobody is on this board yet. `/today` has the puzzles."]
    heading = f"### 🏆 {PERIODS[table.period]} · {title}"
    return Screen(ui.card(ui.text(heading, *body), *_controls(table, page, pages, caller)))
