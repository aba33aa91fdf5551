"""A typed sum as folds. It is parsed with `ast` and never evaluated as code."""

import ast
import re
from collections import Counter
from collections.abc import Sequence

from puzzles.games.sumfold.tiles import Fold
from puzzles.typed import Rejected, quoted

EXAMPLE = "100+3 or (100+3)*7"
MAX_BRACKETS = 20
_SPELLINGS = str.maketrans("x×·∙✕✖÷:∕⁄−–—‐[]{}➕➖➗", "******////----()()+-/")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def read_folds(text: str, tiles: Sequence[int]) -> list[Fold]:
    expression, _, claim = (part.strip() for part in text.translate(_SPELLINGS).partition("="))
    malformed = Rejected(f"I can't read {quoted(text)}. Use + − × ÷ and brackets, as in {EXAMPLE}.")
    if not re.fullmatch(r"[0-9+\-*/() ]+", expression) or not re.fullmatch("[0-9]*", claim):
        raise malformed
    if expression.count("(") > MAX_BRACKETS:
        raise Rejected(f"That has more than {MAX_BRACKETS} brackets. Try one like {EXAMPLE}.")
    expression = re.sub(r"(?<=[0-9)])(?=\()|(?<=\))(?=[0-9])", "*", expression)  # 25(7+5)
    try:
        tree = ast.parse(expression, mode="eval").body
    except SyntaxError:
        raise malformed from None
    if not isinstance(tree, ast.BinOp):
        raise Rejected(f"A fold joins at least two tiles, as in {EXAMPLE}.")

    folds: list[Fold] = []
    used: Counter[int] = Counter()

    def value_of(node: ast.expr) -> int:
        if isinstance(node, ast.Constant) and isinstance(node.value, int):
            used[node.value] += 1
            _require_tile(node.value, used[node.value], tiles)
            return node.value
        if not isinstance(node, ast.BinOp) or type(node.op) not in _SIGNS:
            raise malformed
        fold = Fold(value_of(node.left), _SIGNS[type(node.op)], value_of(node.right))
        if fold.fault:
            raise Rejected(
                f"{fold.shown} {fold.fault}. Every step must be a positive whole number."
            )
        folds.append(fold)
        return fold.value

    value = value_of(tree)
    if claim and int(claim) != value:
        raise Rejected(f"That makes {value}, not {quoted(claim)}.")
    return folds


def _require_tile(value: int, uses: int, tiles: Sequence[int]) -> None:
    held = tiles.count(value)
    if not held:
        have = ", ".join(map(str, tiles))
        raise Rejected(
            f"There is no {quoted(str(value))} tile. You have {have}: fold as in {EXAMPLE}."
        )
    if uses > held:
        raise Rejected(
            f"You have only {'one' if held == 1 else held} {value}, and each is used once."
        )
