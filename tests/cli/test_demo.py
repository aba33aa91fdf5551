import json

from tests.support.browser import CHROMIUM, demo_page
from tests.support.command import SAMEDAY, sameday


def test_with_no_token_a_newcomer_wins_shares_and_ranks_in_the_browser(tmp_path, need, monkeypatch):
    need(CHROMIUM, "Chromium")
    monkeypatch.setenv("BROWSER", "true")
    first, *rest = json.loads(sameday("puzzle", "ladder", "--solve", "--json").out)["solution"]
    with demo_page(tmp_path, [SAMEDAY, "run", "--or-demo"]) as demo:
        demo.shows("Server streak")
        demo.command("ladder guess", first)
        demo.shows("1 word entered")
        demo.tap("Guess")
        demo.submit(" ".join(rest))
        demo.tap("Share")
        demo.shows("🟩🟩🟩🟩")
        demo.command("leaderboard")
        demo.shows("Sim Ace")
        demo.shows("You · 🔥 1 · best 1")
