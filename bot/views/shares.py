"""Share grids. They are built from an Ending alone, which holds nothing of the puzzle."""

from collections.abc import Mapping

from bot.discord_io import components as ui
from bot.discord_io.components import Screen, button, escape
from bot.services.players import Day
from bot.store.boards import Ending
from bot.store.results import OVERALL
from bot.views.boards import flame, play_button
from puzzles.formats import count
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.share import score, share_grid, squares, summary


def share_screen(name: str, game: AnyGame, number: int, ending: Ending, contrast: bool) -> Screen:
    outcome, counted, streak = ending
    archive = "" if counted or number < 0 else " (archive)"
    grid = ui.text(
        f"**{escape(name)}** · {game.emoji} **{game.name(number)}**{archive}",
        f"{summary(game, outcome)}{flame(streak)}",
        share_grid(outcome, contrast),
    )
    practice = button("Play", ui.address("practice", game.key), emoji=game.emoji)
    play = play_button(game, number, "Play") if number >= 0 else practice
    return Screen(
        ui.card(grid, ui.row([play]), accent=ui.GREEN if outcome.won else ui.BLUE), public=True
    )


def day_share_screen(name: str, day: Day, endings: Mapping[str, Ending], contrast: bool) -> Screen:
    outcomes = {game: endings[key].outcome for key, game in GAMES.items() if key in endings}
    points = sum(outcome.points for outcome in outcomes.values())
    grid = "".join("G" if outcome.won else "R" for outcome in outcomes.values()).ljust(
        len(GAMES), "-"
    )
    lines = ui.text(
        f"**{escape(name)}** · **Sameday #{day.number}**",
        f"{squares(grid, contrast)} {count(points, 'point')}{flame(day.streaks.get(OVERALL, 0))}",
        *(
            f"{game.emoji} {game.title}: {score(game, outcome)}"
            for game, outcome in outcomes.items()
        ),
    )
    return Screen(ui.card(lines, ui.row([button("Play", "today")])), public=True)
