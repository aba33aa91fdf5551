"""Prints a digest of each game's puzzles. It needs only the standard library.

After changing a generator or a word list on purpose:
python -m tests.rules.fingerprint --record
"""

import hashlib
import json
import sys
from dataclasses import asdict
from pathlib import Path

from puzzles.games import GAMES
from puzzles.seed import Seed

RECORDED = Path(__file__).with_name("fingerprints")


def fingerprint(game):
    seeds = [Seed(game.key, day) for day in (*range(1092, 1099), -5)] + [
        Seed(game.key, 1, "secret")
    ]
    puzzles = json.dumps([asdict(game.generate(seed)) for seed in seeds])
    return hashlib.sha256(puzzles.encode()).hexdigest()[:16]


if __name__ == "__main__":
    digests = {key: fingerprint(game) for key, game in GAMES.items()}
    print(json.dumps(digests, indent=2))
    if "--record" in sys.argv:
        for key, digest in digests.items():
            (RECORDED / f"{key}.txt").write_text(f"{digest}\n")
