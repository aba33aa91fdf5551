"""What the post says of the day before."""

import re
import unicodedata

from bot.services.scoreboard import SMALL_SERVER
from puzzles.games import GAMES
from tests.support.games import daily
from tests.support.posting import MISSES, latest, play, wake_at, win, words
from tests.support.world import DAY

SUNDAY, MAY_31 = DAY + 3, 881


async def test_played_means_moved_and_nothing_is_said_of_those_unseen(world, server):
    ada, ben, cy = (server.join(name) for name in ("Ada", "Ben", "Cy"))
    await win(server, ada, misses=2)
    await play(server, ben, "word", MISSES[:3])
    await cy.slash("word play")
    await wake_at(world, DAY + 1)
    assert "Yesterday 2 played, 1 solved\n🔤 Word: 👑 Ada 3/6\n" in latest(server)
    await play(server, ben, "word", MISSES[:1])
    await wake_at(world, DAY + 2)
    assert "Yesterday 1 played, 0 solved" in latest(server)
    assert "👑" not in latest(server)
    await cy.switch("hidden")
    await win(server, cy)
    await wake_at(world, DAY + 3)
    assert not re.search("Yesterday|[Nn]obody|Cy", latest(server))


async def test_ties_share_the_crown_and_twelve_finishers_are_all_named(world, server):
    players = [server.join(f"Player{letter}") for letter in "ABCDEFGHIJKLM"]
    for number, player in enumerate(players[:SMALL_SERVER]):
        await win(server, player, misses=2 if number < 5 else 4)
    await wake_at(world, DAY + 1)
    assert "👑 PlayerA, PlayerB, PlayerC, PlayerD, PlayerE 3/6 · PlayerF" in latest(server)
    assert "PlayerL 5/6\n" in latest(server)
    for number, player in enumerate(players):
        await win(server, player, misses=2 if number < 7 else 4)
    await wake_at(world, DAY + 2)
    assert "PlayerE 3/6 and 2 more\n" in latest(server)
    assert "PlayerE 90 and 8 more" in latest(server)
    full = await players[0].tap(server.posts()[-1], "Full results")
    assert full.private
    assert "PlayerG" in full


async def test_a_late_finish_corrects_the_recap_podium_and_champion(world, server):
    ada, ben = server.join("Ada"), server.join("Ben")
    await world.go_to(MAY_31, "23:50")
    await win(server, ada, misses=3)
    await ben.guess("word", "fjord")
    await wake_at(world, MAY_31 + 1)
    assert "🏆 Ada · 75 points" in latest(server)
    await world.go_to(MAY_31 + 1, "00:02")
    await ben.guess("word", daily("word", MAY_31).solution[0])
    await world.catch_up()
    assert "Yesterday 2 played, 2 solved\n🔤 Word: 👑 Ben 2/6 · Ada 4/6" in latest(server)
    assert "May's champion\n🏆 Ben · 100 points" in latest(server)
    assert "🥇 Ben · 100 points\n🥈 Ada · 75 points" in latest(server)


async def test_a_finish_after_the_hour_of_grace_changes_nothing(world, server):
    ada = server.join("Ada")
    await world.go_to(SUNDAY, "23:50")
    await ada.guess("word", "fjord")
    await wake_at(world, SUNDAY + 1)
    await world.go_to(SUNDAY + 1, "01:01")
    await ada.win("word", SUNDAY)
    await world.catch_up()
    assert "Yesterday 1 played, 0 solved" in latest(server)
    assert "podium" not in latest(server)


async def test_milestones_and_personal_bests_are_said_once(world, server):
    ada = server.join("Ada")
    for day in range(DAY, DAY + 7):
        await world.go_to(day)
        await win(server, ada, misses=2 if day == DAY + 6 else 3)
    await wake_at(world, DAY + 7)
    assert "Streak milestones: Ada 7 days\n⭐ Personal bests: Ada 🔤" in latest(server)
    await wake_at(world, DAY + 8)
    assert "milestones" not in latest(server)


async def test_a_busy_post_with_awkward_names_stays_within_what_phones_show(world):
    server = await world.server()
    players = [server.join(f"_{letter}_🌸*x*") for letter in "ABCDEFGHIJKL"]
    for day in (MAY_31, MAY_31 + 1):
        await world.go_to(day)
        for number, player in enumerate(players):
            for game in list(GAMES)[number % 4 :: 4]:
                await play(server, player, game, ["/giveup"])
    await server.set_up()
    text = server.posts()[0].text
    assert sum(unicodedata.category(char) == "So" for char in text) + text.count("**") // 2 < 100
    points = words(server.posts()[0]).partition("Points:")[2]
    assert all(f"_{letter}\\_" in points for letter in "ABCDEFGHIJKL")
