"""Exporting and erasing everything that is stored about one player."""

import asyncio
import zipfile
from io import BytesIO
from typing import Any

import orjson

from bot.records.boards import PRIVATE
from bot.services.calendar import EARLIEST, LATEST
from bot.services.caller import Caller
from bot.services.membership import RECENT_DAYS
from bot.services.player_hash import PlayerHash
from bot.store import cards, matches, personal, players
from bot.store.database import Database, Statement

ZIP_FROM = 4 << 20  # Discord takes files of 10 MB at most.
FILE = "sameday.json"


def _as_file(data: dict[str, Any]) -> tuple[str, bytes]:
    text = orjson.dumps(data, option=orjson.OPT_INDENT_2)
    if len(text) < ZIP_FROM:
        return FILE, text
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(FILE, text)
    return "sameday.zip", packed.getvalue()


class PersonalData:
    def __init__(self, db: Database, player_hash: PlayerHash) -> None:
        self._db, self._hash = db, player_hash

    async def export(self, player: int) -> tuple[str, bytes]:
        """A file's name and content. Moves in an open match would give its answer away."""
        tables = await personal.export(self._db, player)
        still_open = {match.id for match in await matches.open_with(self._db, player)}
        for attempt in tables["attempts"]:
            if attempt["kind"] == PRIVATE and attempt["number"] in still_open:
                attempt["moves"] = "withheld until this game ends"
        shared_moves = await personal.shared_board_moves(self._db, player)
        for made in tables["move_authors"]:
            if moves := shared_moves.get(made["match_id"]):
                made["move"] = moves[made["move_number"]]
        set_words = await personal.set_words(self._db, player)
        for match in tables["matches"]:
            if match["id"] in set_words:
                match["puzzle"] = orjson.loads(set_words[match["id"]])
        return await asyncio.to_thread(_as_file, {"discord_user_id": str(player), **tables})

    async def erase(self, caller: Caller) -> None:
        """A keyed hash stays for each puzzle that is still open, so a replay can't count."""
        player, player_hash = caller.player, self._hash(caller.player)
        open_matches = await matches.open_with(self._db, player)
        days_still_open = range(LATEST.day(caller.at), EARLIEST.day(caller.at) + 1)
        before: list[Statement] = [
            players.lock(player),
            cards.touch_scoreboards_of(player, caller.today - RECENT_DAYS),
            cards.touch_matches_of(player),
        ]
        for day in days_still_open:
            before.append(personal.remember_day(player, player_hash, day, LATEST.end(day)))
        for match in open_matches:
            before.append(personal.remember(player_hash, match.puzzle_id, match.closes_at))
        await self._db.commit(
            *before,
            *personal.erase(player),
            *(matches.end_if_complete(match.id, caller.at) for match in open_matches),
        )
