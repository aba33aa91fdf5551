"""Scripted players, who show what each game's levels and hints are worth."""

import secrets
from importlib import import_module
from pathlib import Path

MEASURED = ("ladder", "word", "anagrams", "sumfold", "unfold", "sudoku", "solitaire")


async def levels(folder: Path) -> None:
    """A year of each game, under a secret that nothing was tuned to."""
    secret = secrets.token_hex(8)
    for game in MEASURED:
        import_module(f"{__name__}.{game}").report(secret)
