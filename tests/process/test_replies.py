"""Slow and refused replies: the real process, over real sockets."""

from pathlib import Path

from standin import BotProcess, StandIn
from standin.faults import invalid_form
from standin.interactions import DEFER_SEND
from standin.payloads import EPHEMERAL
from standin.server import words_of
from tests.support.load import DAY, NOON

ROOT = Path(__file__).parents[2]


async def test_slow_work_is_acknowledged_within_three_seconds_of_its_creation(tmp_path):
    slow = {"program": "tests.support.slow_hints:app", "PYTHONPATH": str(ROOT)}
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path, **slow):
        board = await discord.slash(1, "ladder guess", age=1, word="/hint")
    assert "💡 Hint" in words_of(board)
    assert board.interaction.callback_type == DEFER_SEND
    assert board.interaction.acknowledged_after < 3


async def test_a_refused_reply_gives_way_to_a_simpler_one_and_is_logged(tmp_path):
    async with StandIn(now=NOON) as discord, BotProcess(discord, tmp_path) as bot:
        faults = discord.interactions.faults
        faults.append(413)
        board = await discord.slash(1, "word guess", word="fjord")
        assert "```" in words_of(board)
        assert "Guess 2 of 6" in words_of(board)

        faults.append(400)
        tapped = await discord.tap(1, board, f"open:word:{DAY}")
        assert "```" in words_of(tapped)
        assert tapped["id"] == board["id"]

        faults += [413, invalid_form(["components"], "Too many parts")]
        plain = await discord.slash(1, "word guess", word="nymph")
        assert "saved" in plain["content"]
        assert plain["flags"] & EPHEMERAL
        assert "Guess 3 of 6" in words_of(await discord.slash(1, "word play"))
        await bot.stop()
    assert "413" in bot.log
    assert "Too many parts" in bot.log
    assert plain.interaction.token not in bot.log
