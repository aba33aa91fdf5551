import json
import re
from io import BytesIO
from zipfile import ZipFile

from bot.records.boards import NEVER, PRACTICE, PuzzleId, StoredAttempt
from bot.store import attempts
from bot.store.personal import PERSONAL
from puzzles.games import GAMES
from tests.support.messages import parts
from tests.support.world import DAY, puzzle


async def rows_naming(world, number):
    tables = {
        table: await world.db.lookup(f"SELECT * FROM {table}") for table in await world.db.tables()
    }
    return {table for table, rows in tables.items() if any(number in row for row in rows)}


async def test_nothing_public_holds_any_part_of_a_solution(world):
    server = await world.server()
    ada, ben = server.join("Ada"), server.join("Ben")
    await server.set_up()
    for key in GAMES:
        if puzzle(key).solution[1:]:
            await ben.guess(key, puzzle(key).solution[0])
        for player, board in ((ada, await ada.win(key)), (ben, await ben.give_up(key))):
            assert board.private
            await player.tap(board, "Share")
        await ada.slash("leaderboard", game=key, period="today")
    await ada.tap(await ada.slash("today"), "Share my day")
    await world.go_to(DAY + 1)
    await world.wake()
    public = server.public()
    assert len(public) == 3 * len(GAMES) + 3
    shown = " ".join(
        str(part.get(field, ""))
        for seen in public
        for part in parts(seen.components)
        for field in ("content", "label", "custom_id")
    )
    tokens = set(re.findall(r"[\w']+", shown.lower().replace("with a win", "")))
    assert not any(seen.message.attachments for seen in public)
    # No word of a solution; no lone letter but X for a loss; no cell, card or run of digits.
    assert not tokens & {move for key in GAMES for move in puzzle(key).solution}
    assert not [t for t in tokens if re.fullmatch(r"[a-wyz]|[a-i]\d|r\dc\d|\d+[shcd]|\d{5,9}", t)]
    assert not re.search(r"[♠♥♦♣×÷]|\d ?[-+*] ?\d", shown)


async def test_a_public_play_button_opens_the_tappers_own_board(world):
    server = await world.server()
    ada, ben = server.join("Ada"), server.join("Ben")
    board = await ben.tap(await ada.tap(await ada.win("word"), "Share"), "Play")
    assert board.private
    assert "Guess 1 of 6" in board


async def test_export_holds_everything_and_delete_leaves_nothing(world):
    server = await world.server()
    ada = server.join("Ada")
    await ada.switch("contrast")
    await ada.tap(await ada.win("word"), "Share")
    await ada.tap(await ada.slash("today"), "Share my day")
    await ada.enter(await ada.slash("coop", game="word"), "fjord")
    await server.admin.slash("setup", timezone="Europe/Berlin")  # It excuses the shortened day.
    await ada.slash("ladder practice")
    await ada.slash("unfold play")
    file = await (await ada.slash("mydata export")).message.attachments[0].read()
    assert await rows_naming(world, ada.id) == {*PERSONAL, "matches"}
    assert all(json.loads(file)[table] for table in PERSONAL)
    assert puzzle("unfold").solution[0] not in file.decode()
    question = await ada.slash("mydata delete")
    assert await rows_naming(world, ada.id)
    await ada.tap(question, "Erase it all")
    assert not await rows_naming(world, ada.id)
    assert not await world.db.lookup("SELECT * FROM puzzles WHERE kind = 'practice'")


async def test_a_servers_data_goes_thirty_days_after_the_bot(world):
    gone, kept = await world.server("Gone"), await world.server("Kept")
    for server in (gone, kept):
        await server.set_up()
        await server.join("Ada").win("word")
    world.env.backend.remove_guild(gone.guild.id)
    await world.env.settle()
    await world.go_to(DAY + 29)
    await world.tidy_up()
    assert await rows_naming(world, gone.guild.id) >= {"servers", "members", "server_wins"}
    await world.go_to(DAY + 30)
    await world.tidy_up()
    assert not await rows_naming(world, gone.guild.id)
    assert await rows_naming(world, kept.guild.id) >= {"servers", "members", "server_wins"}


async def test_leavers_are_forgotten_though_nobody_looks_at_a_leaderboard(world):
    server = await world.server()
    ada, ben = server.join("Ada"), server.join("Ben")
    await ada.win("word")
    await ben.win("word")
    server.guild.remove_member(ada.actor)
    await world.wake()
    assert await world.db.lookup("SELECT name FROM members") == [("Ben",)]


async def test_a_replay_after_erasing_does_not_count_and_its_hash_goes_with_the_day(world):
    ada = (await world.server()).join("Ada")
    await ada.tap(await ada.slash("word answer"), "Show the answer")
    for _ in range(2):
        assert "keyed hash" in await ada.tap(await ada.slash("mydata delete"), "Erase it all")
        assert not await rows_naming(world, ada.id)
        await world.tidy_up()
        await world.restart()
        replay = await ada.win("word")
        assert "before you erased your data. It doesn't count" in replay
        assert "Nobody is on this board" in await ada.slash("leaderboard", period="today")
    assert "🔥 1" in await ada.win("unfold")
    await world.go_to(DAY + 1, "12:00")  # The day has now ended everywhere.
    await world.tidy_up()
    assert not await world.db.lookup("SELECT * FROM erased_attempts")
    await ada.win("word")
    assert "🔥 2 days" in await ada.slash("today")


async def test_an_export_too_big_for_discord_arrives_zipped(world):
    ada, boards, moves = (await world.server()).join("Ada"), 18_000, ("r1c1 5",) * 45
    attempt = StoredAttempt("", moves, NEVER, opened_at=1, touched_at=1)
    puzzle_ids = [PuzzleId("sudoku", PRACTICE, number) for number in range(boards)]
    await world.db.commit(*(attempts.save(ada.id, each, attempt, None) for each in puzzle_ids))
    file = await (await ada.slash("mydata export")).message.attachments[0].read()
    text = ZipFile(BytesIO(file)).read("sameday.json")
    assert len(file) < 10_000_000 < 10_600_000 < len(text)
    assert len(json.loads(text)["attempts"]) == boards
