"""The card of a duel or a set word. It shows how far each player is, and nothing of the puzzle."""

from collections.abc import Mapping

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Prompt, Screen, notice
from bot.records.matches import SET_WORD, Entrant
from bot.services.duels import Duel, duel_merit
from bot.services.sharing import Played
from bot.views.compare import compare_screen
from bot.views.wording import SOMEONE, medal, short_name
from puzzles.formats import clock, count
from puzzles.game import AnyGame, Outcome
from puzzles.games import GAMES
from puzzles.share import short_score


def _outcome(entrant: Entrant) -> Outcome | None:
    """A board that was closed for its player, at the match's end, has no result."""
    return entrant.ending.outcome if entrant.ending and entrant.ending.counted else None


def _result(game: AnyGame, outcome: Outcome) -> str:
    time = f" · {clock(outcome.seconds)}" if outcome.won and not game.timed else ""
    return f"**{short_score(game, outcome)}** · {count(outcome.points, 'point')}{time}"


def _progress(game: AnyGame, entrant: Entrant) -> str:
    name = short_name(entrant.name)
    if outcome := _outcome(entrant):
        return f"{'✅' if outcome.won else '❌'} {name} · {_result(game, outcome)}"
    if entrant.moves is None:
        return f"▫️ {name} · yet to join"
    return f"⏳ {name} · playing, {count(entrant.moves, 'move')}"


def _ranking(game: AnyGame, players: list[Entrant]) -> list[str]:
    merits = sorted((duel_merit(each.ending) for each in players), reverse=True)
    lines = []
    for entrant in sorted(players, key=lambda each: -duel_merit(each.ending)):
        name, rank = short_name(entrant.name), merits.index(duel_merit(entrant.ending)) + 1
        if outcome := _outcome(entrant):
            lines.append(
                f"{medal(rank) if outcome.won else '❌'} {name} · {_result(game, outcome)}"
            )
        else:
            fate = "didn't join" if entrant.moves is None else "didn't finish"
            lines.append(f"▫️ {name} · {fate}")
    return lines or ["No results to show."]


def _opening(duel: Duel, ping: int | None) -> list[str]:
    match, game = duel.match, GAMES[duel.match.game]
    starter = short_name(duel.starter.name if duel.starter else None)
    if match.kind == SET_WORD:
        answer = f"The word was **{duel.answer.upper()}**." if duel.answer else game.goal
        return [f"### {game.emoji} {starter} set a word", answer]
    level = match.level or match.mode
    heading = f"### ⚔️ {game.title} duel{f' · {level}' if level else ''}"
    if match.ended_at is not None:
        return [heading, "**Final result**"]
    if not match.by_invitation:
        return [heading, f"{starter} challenges anyone. Up to {match.seats} can join."]
    others = [short_name(each.name) for each in duel.entrants if each.player != match.starter]
    opponent = f"<@{ping}>" if ping else next(iter(others), SOMEONE)
    return [heading, f"{starter} challenges {opponent}."]


def _buttons(duel: Duel) -> list[Component]:
    match = duel.match
    compare = ui.button("Compare", controls.CompareDuel(match.id))
    if match.ended_at is None:
        join = ui.button("Join", controls.Join(match.id), ui.PRIMARY)
        return [join, compare, ui.button("End", controls.EndDuel(match.id))]
    if match.kind == SET_WORD:
        return [compare]
    return [ui.button("Rematch", controls.Rematch(match.id), ui.PRIMARY), compare]


def duel_screen(duel: Duel, ping: int | None = None) -> Screen:
    """`ping` is the challenged member, the first time that the card is shown."""
    match, game = duel.match, GAMES[duel.match.game]
    players = duel.entrants if match.by_invitation else duel.joined
    if match.ended_at is None:
        lines = [_progress(game, entrant) for entrant in players]
        how = "Join opens your own private board, or brings it back. Most points wins, then time."
        lines.append(f"-# {how} Closes <t:{match.closes_at}:R>.")
    else:
        lines = _ranking(game, players)
    accent = ui.BLUE if match.ended_at is None else ui.GREEN
    card = ui.card(ui.text(*_opening(duel, ping), *lines), ui.row(_buttons(duel)), accent=accent)
    return Screen(card, ping=ping)


def duel_compare_screen(
    duel: Duel, boards: Mapping[int, Played], viewer: int, picked: str
) -> Screen:
    """The viewer beside one other, or for a word's setter, one player at a time."""
    others = {player: played for player, played in boards.items() if player != viewer}
    if not boards:
        return notice("Nobody has joined, so there are no moves to show.")
    # By place among the entrants, since an id would name a player who hides.
    places = {each.player: str(place) for place, each in enumerate(duel.entrants)}
    shown = next((each for each in others if places[each] == picked), next(iter(others), None))
    columns = [boards[player] for player in (viewer, shown) if player and player in boards]
    below = []
    if len(others) > 1:
        options = [
            ui.option(played.name or SOMEONE, places[player], player == shown)
            for player, played in others.items()
        ]
        below = [ui.select("Whose moves", controls.CompareDuel(duel.match.id, pick=1), options)]
    elif not others:
        below = [ui.text("-# Nobody else has finished.")]
    return compare_screen(duel.match.puzzle_id, columns, *below)


def set_word_prompt(game: AnyGame, nonce: int) -> Prompt:
    return Prompt("Set a word for friends", game.prompt, game.example, controls.SetWord(nonce))
