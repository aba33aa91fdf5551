"""Prints a digest of each game's puzzles. It needs only the standard library.

After changing a generator or a word list on purpose:
python -m tests.rules.fingerprint > tests/rules/fingerprints.json
"""

import hashlib
import json
from dataclasses import asdict

from puzzles.games import GAMES
from puzzles.seed import Seed


def fingerprint(game):
    seeds = [Seed(game.key, day) for day in (*range(1092, 1099), -5)] + [
        Seed(game.key, 1, "secret")
    ]
    puzzles = json.dumps([asdict(game.generate(seed)) for seed in seeds])
    return hashlib.sha256(puzzles.encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps({key: fingerprint(game) for key, game in GAMES.items()}, indent=2))
