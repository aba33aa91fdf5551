import json
import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from bot.cli.demo.moves import shared_move, whole_game
from bot.services.shared_boards import SHAREABLE
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.seed import Dice, Seed
from tests.support.browser import CHROMIUM, demo_page
from tests.support.command import SAMEDAY, sameday


def solution(game, day="today"):
    return json.loads(sameday("puzzle", game, "--day", day, "--solve", "--json").out)["solution"]


def wins_undisturbed_then_compares(demo):
    (answer,) = solution("word")
    first, *rest = solution("ladder")
    demo.command("ladder guess", first)
    board = demo.shows("1 word entered")
    demo.command("word guess", answer)  # A rival would now share a Word grid, but for the board.
    demo.page.wait_for_timeout(4500)
    assert "Solved" in demo.text()
    demo.tap("Guess", board)
    demo.submit(" ".join(rest))
    demo.tap("Compare", demo.shows(re.compile("Sim .* Ink Ladder #"), "Compare"))
    expect(demo.shows("Sim ", f"1 {first}")).to_be_in_viewport()
    demo.command("ladder share")
    demo.shows("Guest", "🟩🟩🟩🟩", "Compare")


def takes_turns_with_the_rivals(demo):
    demo.command_with_choices("coop", GAMES["word"].title)
    demo.tap("Guess", demo.shows("Shared board", "Sim Ace"))
    demo.submit("fjord")
    demo.shows("Shared board", re.compile("Sim Ace .* Guest FJORD .* Sim Steady"))


@pytest.mark.usefixtures("far_from_midnight")
def test_with_no_token_a_newcomer_finds_a_living_server(tmp_path, need, monkeypatch):
    need(CHROMIUM, "Chromium")
    monkeypatch.setenv("BROWSER", "true")
    with demo_page(tmp_path, [SAMEDAY, "run", "--or-demo"]) as demo:
        expect(demo.shows("the Sims are simulated")).to_be_in_viewport()
        assert "Sim Casual" not in demo.shows("Yesterday").inner_text().partition("Yesterday")[0]
        wins_undisturbed_then_compares(demo)
        demo.tap("Duel", demo.shows("the Sims are simulated"))
        demo.shows("challenges anyone", "Sim Ace", "Sim Steady")
        demo.command_with_choices("duel", GAMES["word"].title, member="Sim Casual")
        takes_turns_with_the_rivals(demo)
        demo.shows("Guest challenges", re.compile("Sim Casual · (?!yet to join)"))
        demo.shows(re.compile("Sim Casual.*Yesterday", re.DOTALL), "Guest")

        day = json.loads(sameday("puzzle", "word", "--json").out)["day"]
        demo.tap("Tomorrow")
        recap = demo.shows(f"Sameday #{day + 1}", re.compile("Yesterday.*Guest", re.DOTALL))
        expect(recap).to_be_in_viewport()
        demo.command("word guess", GAMES["word"].generate(Seed("word", day + 1)).solution[0])
        demo.command("leaderboard")
        demo.shows("Sim Ace", "Guest · 🔥 2")

        # The server in front of SimCord's page leaves its check of the host in force.
        address = demo.page.url.partition("#")[0]
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(urllib.request.Request(address, headers={"Host": "a.invalid"}))


@pytest.mark.parametrize("key", SHAREABLE)
def test_a_rival_has_a_legal_move_wherever_the_visitor_has_gone(key):
    game = GAMES[key]
    for day in range(10):
        attempt = Attempt.replay(game, game.generate(Seed(key, day)))
        attempt = attempt.submit(whole_game(attempt, Dice(str(day)), skill=10)[0])
        for _ in range(3):
            if not attempt.is_over:
                after = attempt.submit(shared_move(attempt))
                assert len(after.moves) == len(attempt.moves) + 1
                attempt = after
