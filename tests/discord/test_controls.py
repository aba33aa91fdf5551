"""Custom ids, and what a cog owns."""

from dataclasses import dataclass, fields

import discord
import pytest
from discord import app_commands
from hypothesis import given
from hypothesis import strategies as st

from bot.cogs.base import replies, tap
from bot.cogs.games.base import GameCog
from bot.discord_io import components as ui
from bot.discord_io import controls
from bot.discord_io.custom_ids import Control
from bot.discord_io.screen import notice
from bot.records.boards import DAILY, PRACTICE, PRIVATE, PuzzleId, daily
from puzzles.attempt import MAX_MOVES
from puzzles.games import GAMES

KINDS = [kind for kind in Control.__subclasses__() if kind.__module__ == controls.__name__]
LONGEST_ID = 100


def up_to(most):
    return st.just(most) | st.integers(0, most)


def filling(size, exclude=""):
    letters = st.characters(codec="ascii", exclude_characters=exclude)
    return st.text(letters, min_size=size, max_size=size) | st.text(letters, max_size=size)


GAME, SNOWFLAKE, RANDOM_ID = st.sampled_from(list(GAMES)), up_to((1 << 63) - 1), up_to(1 << 48)
FLAG, COUNT, DRAFT = up_to(1), up_to((1 << 20) - 1), filling(14, exclude=":")
BY_FIELD = {
    "puzzle": st.builds(PuzzleId, GAME, st.sampled_from([DAILY, PRACTICE, PRIVATE]), RANDOM_ID),
    "game": GAME,
    "level": st.sampled_from(["", *(level for game in GAMES.values() for level in game.levels)]),
    "seen": up_to(MAX_MOVES + 1),
    "serial": up_to(ui.MAX_COMPONENTS),
    "move": filling(30),
    "name": st.text(max_size=32) | st.just("🎉" * 32),
    "period": st.sampled_from(controls.PERIODS),
    "part": st.sampled_from(["", "game", "period", "back", "on", "join"]),
    "value": st.sampled_from(["", "0", "1", "quiet", "lively"]),
    (controls.Switch, "setting"): st.sampled_from(controls.SWITCHES),
    (controls.ServerSetting, "setting"): st.sampled_from(controls.SERVER_SETTINGS),
    **dict.fromkeys(("draft", "old_draft"), DRAFT),
    **dict.fromkeys(("day", "page"), COUNT),
    **dict.fromkeys(("confirmed", "pick", "on"), FLAG),
}


def any_of(kind):
    """A field that isn't listed above holds an id."""
    names = [field.name for field in fields(kind)]
    values = {name: BY_FIELD.get((kind, name), BY_FIELD.get(name, SNOWFLAKE)) for name in names}
    return st.builds(kind, **values)


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_a_control_comes_back_from_an_id_that_discord_takes(kind, data):
    control = data.draw(any_of(kind))
    custom_id = control.encode()
    assert Control.decode(custom_id) == control
    assert len(custom_id.encode("utf-16-le")) // 2 <= LONGEST_ID


@given(st.sampled_from(KINDS), st.lists(st.sampled_from(["", "word", "7", "-7", "p", "m3", "²"])))
def test_any_id_is_a_control_or_nothing(kind, parts):
    control = Control.decode(":".join([kind.verb, *parts]))
    assert control is None or Control.decode(control.encode()) == control


@pytest.mark.parametrize(
    ("custom_id", "control"),
    [
        ("open:word:731", controls.Open(daily("word", 731))),
        ("today", controls.Today()),
        ("today:731", controls.Today(731)),
        ("ranks", controls.Ranks()),
        ("ranks:5:*:week:1:on", controls.Ranks(5, "*", "week", 1, "on")),
        ("practice:ladder", controls.Practice("ladder")),
    ],
)
def test_ids_on_public_messages_never_change(custom_id, control):
    assert Control.decode(custom_id) == control
    assert control.encode() == custom_id


async def test_every_kind_of_control_has_a_handler(world):
    assert set(world.env.bot.context.taps) == set(KINDS)


async def test_junk_and_outdated_ids_get_a_polite_answer(world, monkeypatch):
    ada = (await world.server()).join("Ada")
    junk = ["junk", "open", "open:chess:1", "open:word:-5", "open:word:1:2", "today:", "ranks:x"]
    junk += [f"join:{'9' * 30}", "set:reminder", "practice:word:Absurd"]
    buttons = [{"type": 2, "style": 2, "label": each, "custom_id": each} for each in junk]
    monkeypatch.setattr("bot.cogs.today.help_screen", lambda: notice("Old buttons", *buttons))
    message = await ada.slash("help")
    for custom_id in junk:
        answer = await ada.tap(message, custom_id)
        assert "older version" in answer
        assert answer.private


@dataclass
class Wave(Control, verb="wave"):
    times: int


class WavingCog(GameCog, group_name="word"):
    option = "word"

    @app_commands.command(description="A command that only this game has")
    @replies
    async def greet(self, interaction: discord.Interaction):
        return notice(f"Hello from {self.game.title}", ui.button("Wave", Wave(3)))

    @tap(Wave)
    async def wave(self, interaction, tapped):
        return notice("👋" * tapped.times)


async def test_a_games_cog_owns_its_commands_and_taps(world):
    bot, ada = world.env.bot, (await world.server()).join("Ada")
    await bot.remove_cog("WordCog")
    assert bot.tree.get_command("word") is None
    assert "Ink Ladder" in await ada.slash("ladder play")

    await bot.add_cog(WavingCog(bot.context))
    with world.env._bot_scope():
        await bot.tree.sync()
    greeting = await ada.slash("word greet")
    assert "👋👋👋" in await ada.tap(greeting, "Wave")
    assert "Guess 2 of 6" in await ada.guess("word", "fjord")

    await bot.remove_cog("WavingCog")
    assert "older version" in await ada.tap(greeting, "Wave")
    assert bot.tree.get_command("word") is None
