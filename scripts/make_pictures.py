"""Remake the pictures in docs/ with the bot's own drawing code and a screenshot of the demo."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from bot.render import png
from bot.render.palette import BACKGROUND
from puzzles.attempt import Attempt
from puzzles.board import in_rows
from puzzles.game import AnyGame
from puzzles.games import GAMES
from puzzles.picture import WIDTH
from puzzles.seed import Seed
from scripts.screenshot import live_post

DAY = 4  # Long past, so the pictures spoil little.
DOCS = Path(__file__).parent.parent / "docs"
FIRST_PICTURE_WIDTH, GAP = 1600, 24
BESIDE_THE_POST = ("ladder", "word", "sudoku", "solitaire")
OPENINGS = {"word": ["crane", "moist"], "diamond": ["e", "a", "r", "t"], "unfold": ["+a1"]}


def mid_game(game: AnyGame, contrast: bool) -> Image.Image:
    puzzle = game.generate(Seed(game.key, DAY))
    attempt = Attempt.replay(game, puzzle)
    for guess in OPENINGS.get(game.key, puzzle.solution[: min(8, len(puzzle.solution) // 2)]):
        attempt = attempt.submit(guess)
    return Image.open(BytesIO(png(attempt.board().picture(), contrast)))


def contact_sheet(contrast: bool) -> Image.Image:
    boards = sorted((mid_game(game, contrast) for game in GAMES.values()), key=lambda b: -b.height)
    rows = in_rows(boards, 4)
    sheet, top = Image.new("RGB", (4 * WIDTH, sum(row[0].height for row in rows)), BACKGROUND), 0
    for row in rows:
        for place, board in enumerate(row):
            sheet.paste(board, (place * WIDTH, top + (row[0].height - board.height) // 2))
        top += row[0].height
    return sheet.quantize(256, dither=Image.Dither.NONE)


def post_beside_boards() -> Image.Image:
    post = live_post()
    sheet = Image.new("RGB", (FIRST_PICTURE_WIDTH, post.height), BACKGROUND)
    sheet.paste(post)
    width, height = (sheet.width - post.width - GAP) // 2, (sheet.height - GAP) // 2
    for place, key in enumerate(BESIDE_THE_POST):
        row, column = divmod(place, 2)
        board = mid_game(GAMES[key], contrast=False).convert("RGB")
        cell = ImageOps.pad(
            board, (width - GAP, height - GAP), Image.Resampling.LANCZOS, BACKGROUND
        )
        sheet.paste(cell, (post.width + GAP + column * width, GAP + row * height))
    return sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


if __name__ == "__main__":
    post_beside_boards().save(DOCS / "live-post.png", optimize=True)
    contact_sheet(contrast=False).save(DOCS / "boards.png", optimize=True)
    contact_sheet(contrast=True).save(DOCS / "boards-contrast.png", optimize=True)
