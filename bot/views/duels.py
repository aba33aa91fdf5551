"""The card of a duel or a set word. It shows how far each player is, and nothing of the puzzle."""

from collections.abc import Mapping, Sequence

from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.components import Component
from bot.discord_io.screen import Prompt, Screen, notice, refusal
from bot.records.matches import SET_WORD, Entrant, Match
from bot.services.duels import Duel, TooManyOpen, duel_merit
from bot.services.sharing import Played
from bot.views.compare import compare_screen
from bot.views.wording import SOMEONE, medal, open_button, short_name
from puzzles.formats import clock, count
from puzzles.game import AnyGame, Outcome
from puzzles.games import GAMES
from puzzles.share import short_score


def _result(game: AnyGame, outcome: Outcome) -> str:
    time = f" · {clock(outcome.seconds)}" if outcome.won and not game.timed else ""
    return f"**{short_score(game, outcome)}** · {count(outcome.points, 'point')}{time}"


def _progress(game: AnyGame, entrant: Entrant) -> str:
    name = short_name(entrant.name)
    if outcome := entrant.outcome:
        return f"{'✅' if outcome.won else '❌'} {name} · {_result(game, outcome)}"
    if entrant.moves is None:
        return f"▫️ {name} · yet to join"
    return f"⏳ {name} · playing, {count(entrant.moves, 'move')}"


def _final_line(game: AnyGame, entrant: Entrant, rank: int) -> str:
    name = short_name(entrant.name)
    if outcome := entrant.outcome:
        return f"{medal(rank) if outcome.won else '❌'} {name} · {_result(game, outcome)}"
    fate = "didn't join" if entrant.moves is None else "didn't finish"
    return f"▫️ {name} · {fate}"


def _ranking(game: AnyGame, players: Sequence[Entrant]) -> list[str]:
    ranked = sorted(players, key=lambda each: (-duel_merit(each.outcome), each.outcome is None))
    merits = [duel_merit(each.outcome) for each in ranked]
    return [_final_line(game, each, merits.index(duel_merit(each.outcome)) + 1) for each in ranked]


def _verdict(duel: Duel) -> str:
    names = [short_name(each.name) for each in duel.winners]
    if len(duel.joined) < 2:
        return "**Ended**, with no contest."
    if not names:
        return "**A draw:** nobody scored."
    if len(names) == 1:
        return f"🏆 **{names[0]} wins!**"
    return f"🏆 **A tie** between {', '.join(names[:-1])} and {names[-1]}."


def _starter_name(duel: Duel) -> str:
    return short_name(duel.starter.name if duel.starter else None)


def _title(match: Match) -> str:
    game, level = GAMES[match.game], match.level or match.mode
    if match.kind == SET_WORD:
        return f"{game.emoji} Set word"
    return f"⚔️ {game.short_title} duel{f' · {level}' if level else ''}"


def _opening(duel: Duel, ping: int | None) -> list[str]:
    match, game, starter = duel.match, GAMES[duel.match.game], _starter_name(duel)
    if match.kind == SET_WORD:
        answer = f"The word was **{duel.answer.upper()}**." if duel.answer else game.goal
        return [f"### {game.emoji} {starter} set a word", answer]
    heading = f"### {_title(match)}"
    if match.ended_at is not None:
        return [heading, _verdict(duel)]
    if not match.by_invitation:
        return [heading, f"{starter} challenges anyone. Up to {match.seats} can join."]
    others = [short_name(each.name) for each in duel.entrants if each.player != match.starter]
    opponent = f"<@{ping}>" if ping else next(iter(others), SOMEONE)
    return [heading, f"{starter} challenges {opponent}."]


def _what_next(duel: Duel) -> list[str]:
    """What to tap on an open card, and how it will end."""
    match, starter = duel.match, _starter_name(duel)
    if match.by_invitation or len(duel.joined) < match.seats:
        lines = ["Tap **Join** when ready: it opens your private board and starts your clock."]
    else:
        lines = ["It is full. **Join** brings a player's board back."]
    all_finished = bool(duel.joined) and not any(each.is_playing for each in duel.joined)
    if all_finished and not match.by_invitation and duel.starter:
        lines.append(f"All who joined have finished. {starter} can **End** it, or wait for more.")
    rule = "Most points wins, then time."
    if match.kind == SET_WORD and duel.starter:
        rule = f"{starter} can't play, and watches with Compare."
    lines.append(f"-# {rule} Closes <t:{match.closes_at}:R>.")
    if not match.server:
        lines.append("-# This card may fall behind here. Any tap catches it up.")
    return lines


def _listed_players(duel: Duel) -> list[Entrant]:
    """Those who have joined, and those who are still expected to."""
    match = duel.match
    has_room = match.ended_at is None and len(duel.joined) < match.seats
    expects_starter = match.kind != SET_WORD and has_room
    return duel.entrants if match.by_invitation or expects_starter else duel.joined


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
    players, opening = _listed_players(duel), _opening(duel, ping)
    if match.ended_at is None:
        progress = [_progress(game, entrant) for entrant in players]
        body = [ui.text(*opening, *progress), ui.separator(), ui.text(*_what_next(duel))]
    else:
        body = [ui.text(*opening, *_ranking(game, players))]
    accent = ui.BLUE if match.ended_at is None else ui.GREEN
    return Screen(ui.card(*body, ui.row(_buttons(duel)), accent=accent), ping=ping)


def too_many_screen(refused: TooManyOpen) -> Screen:
    """Each open game can be reached from here, since its card may be deleted or far away."""
    games = [
        ui.section(
            f"{_title(match)}\n-# Closes <t:{match.closes_at}:R>",
            ui.button("Show", controls.DuelScores(match.id)),
        )
        for match in refused.games
    ]
    advice = ui.text(f"⚠️ {refused} Show one and tap End, or wait for one to close.")
    return Screen(ui.card(advice, *games), new=True)


def existing_rematch_screen(duel: Duel) -> Screen:
    heading = ui.text("That duel already has a rematch. Here it is.")
    return Screen([heading, *duel_screen(duel).components], new=True)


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
    match, redraw = duel.match, controls.CompareDuel(duel.match.id, pick=1)
    below, buttons = [], []
    if not others:
        below.append(ui.text("-# Nobody else has finished."))
    if len(others) > 1:
        options = [
            ui.option(played.name or SOMEONE, places[player], player == shown)
            for player, played in others.items()
        ]
        below.append(ui.select("Whose moves", redraw, options))
    elif match.ended_at is None:
        buttons.append(ui.button("Refresh", redraw))
    if viewer in boards:
        buttons.append(open_button(match.puzzle_id, "My board"))
    return compare_screen(match.puzzle_id, columns, *below, *ui.rows(buttons))


def set_word_prompt(game: AnyGame, nonce: int) -> Prompt:
    return Prompt("Set a word for friends", game.prompt, game.example, controls.SetWord(nonce))


def word_refused_screen(reason: Exception) -> Screen:
    return refusal(reason, ui.button("Try another word", controls.SetWord(0), ui.PRIMARY))
