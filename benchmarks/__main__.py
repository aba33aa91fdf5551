"""`python -m benchmarks [PART…]` runs the named parts, or all of them."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import announcing, busy, large, levels, live, moves, offline, slow_disk, together

PARTS = {
    "moves": moves.moves,
    "live_moves": moves.live_moves,
    "together": together.together,
    "memory": moves.memory,
    "postgres": moves.postgres,
    "slow_disk": slow_disk.slow_disk,
    "flood": busy.flood,
    "fresh_boards": busy.fresh_boards,
    "edits": live.edits,
    "building": live.building,
    "midnight": announcing.midnight,
    "leaderboard": large.leaderboard,
    "guesses": large.guesses,
    "commands": large.commands,
    "generation": offline.generation,
    "cli": offline.command_line,
    "transfer": offline.transfer,
    "levels": levels.levels,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part called {unknown.pop()}. Choose from {', '.join(PARTS)}.")
# Beside the code, because /tmp may be in memory, where a sync costs nothing.
with TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parent) as scratch:
    for name in sys.argv[1:] or PARTS:
        with TemporaryDirectory(dir=scratch) as folder:
            asyncio.run(PARTS[name](Path(folder)))
