"""A keyed hash that stands in for a player whose data has been erased."""

import hashlib
import secrets

from bot.store import meta
from bot.store.database import Database


class PlayerHash:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._key = b""

    async def load_key(self) -> None:
        self._key = bytes.fromhex(await meta.settle(self._db, "hash key", secrets.token_hex(16)))

    def __call__(self, player: int) -> str:
        return hashlib.blake2s(player.to_bytes(8), key=self._key, digest_size=16).hexdigest()
