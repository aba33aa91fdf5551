"""Typed sums as folds. They are parsed with `ast` and never evaluated as code."""

import ast
import re

from puzzles.games.sumfold.tiles import Fold, SumFoldState
from puzzles.typed import Rejected, quoted

EXAMPLE = "100+3 or (100+3)*7"
MAX_BRACKETS = 20
_SPELLINGS = str.maketrans("x×·∙✕✖÷:∕⁄−–—‐[]{}➕➖➗→", "******////----()()+-/=")
_WORDS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/", "over": "/", "->": "="}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_BETWEEN_SUMS = re.compile(r"[,;\n]|\b(?:then|and|so)\b|\.\s")
# A space alone parts two sums only where it can't mean "times", as it does in `25 (6+4)`.
_TWO_SUMS = re.compile(
    r"""
      .*? (?: [0-9] | [-+*/]\ *\([^()]*\) ) (?=\ +[0-9]+\ *[-+*/])      # 100+3 103*7
    | .*? =\ *[0-9]+ (?=\ +\()                                          # 100+3=103 (2+5)*103
    | [0-9]+\ *[-+*/]\ *[0-9]+ (?=\ +\([^()]*\)\ *[*/])                 # 9+5 (3+100)*7
    """,
    re.VERBOSE,
)
_TAPPED_FOLD = re.compile(r"([1-9][0-9]*)([-+*/])([1-9][0-9]*)")
_UNWRITTEN_TIMES = re.compile(r"(?<=[0-9)]) *(?=\()|(?<=\)) *(?=[0-9])")


def split(text: str) -> list[str]:
    """The sums in a guess, with signs in place of words."""
    if _TAPPED_FOLD.fullmatch(text):
        return [text]
    for word, sign in _WORDS.items():
        text = text.replace(word, sign)
    sums = []
    for rest in map(str.strip, _BETWEEN_SUMS.split(text)):
        while first := _first_of_two(rest):
            sums.append(rest[:first])
            rest = rest[first:].strip()
        sums.append(rest)
    return [each for each in sums if each]


def _first_of_two(text: str) -> int:
    """Where the first sum ends, if another follows it."""
    found = _TWO_SUMS.match(text.translate(_SPELLINGS))
    return found.end() if found else 0


def read_folds(state: SumFoldState, text: str) -> list[Fold]:
    """One sum, with any working that people write around it.

    `105 = 25*4+5` and `25*4+5 = 100+5 = 105` say what it makes. `25*4=100+5` carries on from a
    result, as does `+5` after a fold.
    """
    tiles = [piece.value for piece in state.pieces]
    if tapped := _TAPPED_FOLD.fullmatch(text):  # Most moves, and they need no tree.
        fold = Fold(int(tapped[1]), tapped[2], int(tapped[3]))
        _take_tiles([fold.left, fold.right], tiles)
        return [_legal(fold)]
    written = text.translate(_SPELLINGS)
    if state.folds and written.startswith(tuple(_SIGNS.values())):
        written = f"{state.pieces[-1].value}{written}"
    folds: list[Fold] = []
    claims: list[int] = []
    for side in filter(None, map(str.strip, written.split("="))):
        if re.fullmatch("[0-9]+", side):
            claims.append(int(side))
        elif not folds or re.match(rf"\(*{folds[-1].value}\b", side):
            folds += _fold_tiles(_parsed(side, text), tiles)
        else:
            claims.append(_folds_in(_parsed(side, text))[-1].value)
        while folds and claims:
            if (claim := claims.pop()) != folds[-1].value:
                raise Rejected(f"That makes {folds[-1].value}, not {quoted(str(claim))}.")
    if not folds:
        raise Rejected(f"A fold joins at least two tiles, as in {EXAMPLE}.")
    return folds


def _parsed(expression: str, text: str) -> ast.expr:
    """A tree of nothing but whole numbers and the four signs."""
    malformed = Rejected(f"I can't read {quoted(text)}. Use + − × ÷ and brackets, as in {EXAMPLE}.")
    if not re.fullmatch(r"[0-9+\-*/() ]+", expression):
        raise malformed
    if expression.count("(") > MAX_BRACKETS:
        raise Rejected(f"That has more than {MAX_BRACKETS} brackets. Try one like {EXAMPLE}.")
    try:
        tree = ast.parse(_UNWRITTEN_TIMES.sub("*", expression), mode="eval").body
    except SyntaxError:
        raise malformed from None
    if not all(isinstance(node, (ast.BinOp, ast.Constant, *_SIGNS)) for node in ast.walk(tree)):
        raise malformed
    if not isinstance(tree, ast.BinOp):
        raise Rejected(f"A fold joins at least two tiles, as in {EXAMPLE}.")
    return tree


def _fold_tiles(tree: ast.expr, tiles: list[int]) -> list[Fold]:
    """A sum's folds. In `tiles`, its result takes the place of those that it uses."""
    _take_tiles([_number(node) for node in ast.walk(tree) if isinstance(node, ast.Constant)], tiles)
    folds = _folds_in(tree)
    tiles.append(folds[-1].value)
    return folds


def _take_tiles(used: list[int], tiles: list[int]) -> None:
    for value in used:
        _require_tile(value, used.count(value), tiles)
    for value in used:
        tiles.remove(value)


def _legal(fold: Fold) -> Fold:
    if fault := fold.fault:
        raise Rejected(f"{fold.shown} {fault}. Every step must be a positive whole number.")
    return fold


def _number(node: ast.expr) -> int:
    return int(ast.literal_eval(node))


def _folds_in(tree: ast.expr) -> list[Fold]:
    folds = []

    def value_of(node: ast.expr) -> int:
        if not isinstance(node, ast.BinOp):
            return _number(node)
        fold = _legal(Fold(value_of(node.left), _SIGNS[type(node.op)], value_of(node.right)))
        folds.append(fold)
        return fold.value

    value_of(tree)
    return folds


def _require_tile(value: int, uses: int, tiles: list[int]) -> None:
    held = tiles.count(value)
    if not held:
        have = ", ".join(map(str, tiles))
        raise Rejected(
            f"There is no {quoted(str(value))} tile. You have {have}: fold as in {EXAMPLE}."
        )
    if uses > held:
        how_many = f"one {value}" if held == 1 else f"{held} tiles of {value}"
        raise Rejected(f"You have only {how_many}, and each is used once.")
