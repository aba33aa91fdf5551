"""Share grids. They are built from an Ending alone, which holds nothing of the puzzle."""

from collections.abc import Mapping

from bot.arcade.players import Day
from bot.store.boards import Ending
from bot.store.results import OVERALL
from bot.views import kit
from bot.views.boards import flame, play_button
from bot.views.kit import Screen, button, escape
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.share import squares
from puzzles.typed import count


def share_screen(name: str, game: AnyGame, number: int, ending: Ending, contrast: bool) -> Screen:
    outcome, counted, streak = ending
    archive = "" if counted or number < 0 else " (archive)"
    grid = kit.text(
        f"**{escape(name)}** · {game.emoji} **{game.name(number)}**{archive}",
        f"{outcome.summary}{flame(streak)}",
        squares(outcome.grid, contrast),
    )
    practice = button("Play", kit.address("practice", game.key), emoji=game.emoji)
    play = play_button(game, number, "Play") if number >= 0 else practice
    return Screen(
        kit.card(grid, kit.row([play]), accent=kit.GREEN if outcome.won else kit.BLUE), public=True
    )


def day_share_screen(name: str, day: Day, endings: Mapping[str, Ending], contrast: bool) -> Screen:
    outcomes = {game: endings[key].outcome for key, game in GAMES.items() if key in endings}
    points = sum(outcome.points for outcome in outcomes.values())
    grid = "".join("G" if outcome.won else "R" for outcome in outcomes.values()).ljust(
        len(GAMES), "-"
    )
    summary = kit.text(
        f"**{escape(name)}** · **Sameday #{day.number}**",
        f"{squares(grid, contrast)} {count(points, 'point')}{flame(day.streaks.get(OVERALL, 0))}",
        *(f"{game.emoji} {game.title}: {outcome.score}" for game, outcome in outcomes.items()),
    )
    return Screen(kit.card(summary, kit.row([button("Play", "today")])), public=True)
