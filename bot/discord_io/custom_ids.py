"""Controls as typed records that encode and decode their own `custom_id`.

An id is a verb and the record's fields, joined by colons: `Open(daily("word", 731))` is
`open:word:731`. It holds all that a tap needs, so every control outlives a restart. Only the last
field may hold a colon, and fields at the end that have their defaults are left out.
"""

from collections.abc import Callable, Collection
from dataclasses import MISSING, dataclass, fields
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_origin, get_type_hints

from bot.records.boards import DAILY, PRACTICE, PRIVATE, PuzzleId
from puzzles.games import GAMES

_PREFIXES = {DAILY: "", PRACTICE: "p", PRIVATE: "m"}
_KINDS = {prefix: kind for kind, prefix in _PREFIXES.items()}


def one_of(allowed: Collection[str]) -> Callable[[str], str]:
    """A reader for a field with a fixed set of values, to annotate it with."""

    def read(text: str) -> str:
        if text not in allowed:
            raise ValueError(text)
        return text

    return read


def number_in(allowed: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        if int(text) not in allowed:
            raise ValueError(text)
        return int(text)

    return read


_read_id = number_in(range(1 << 63))
_read_game = one_of(GAMES)
_read_count = number_in(range(1 << 20))
GameKey = Annotated[str, _read_game]
Count = Annotated[int, _read_count]  # A day, a page or a number of moves.


@lru_cache(maxsize=256)
def puzzle_text(puzzle_id: PuzzleId) -> str:
    return f"{puzzle_id.game}:{_PREFIXES[puzzle_id.kind]}{puzzle_id.number}"


def _read_puzzle(game: str, number: str) -> PuzzleId:
    kind = _KINDS.get(number[:1], DAILY)
    return PuzzleId(_read_game(game), kind, _read_id(number.removeprefix(_PREFIXES[kind])))


class _Field(NamedTuple):
    name: str
    default: Any
    parts: int  # How many of the id's parts it takes.
    read: Callable[..., Any]


def _reader(annotation: Any) -> Callable[..., Any]:
    if get_origin(annotation) is Annotated:
        reader: Callable[..., Any] = annotation.__metadata__[0]
        return reader
    readers: dict[Any, Callable[..., Any]] = {int: _read_id, str: str, PuzzleId: _read_puzzle}
    return readers[annotation]


def _read_fields(kind: Any) -> list[_Field]:
    types = get_type_hints(kind, include_extras=True)
    return [
        _Field(f.name, f.default, 2 if types[f.name] is PuzzleId else 1, _reader(types[f.name]))
        for f in fields(kind)
    ]


# Read once for each kind of control, when it is first used.
_fields: Callable[[Any], list[_Field]] = cache(_read_fields)
_most_parts: Callable[[Any], int] = cache(lambda kind: sum(field.parts for field in _fields(kind)))


@dataclass
class Control:
    verb: ClassVar[str]
    _by_verb: ClassVar[dict[str, type["Control"]]] = {}

    def __init_subclass__(cls, verb: str) -> None:
        if verb in cls._by_verb:
            raise ValueError(f"Two controls have the verb {verb!r}")
        cls.verb, cls._by_verb[verb] = verb, cls

    def encode(self) -> str:
        parts, needed = [self.verb], 1
        for name, default, size, _ in _fields(type(self)):
            value = getattr(self, name)
            parts.append(puzzle_text(value) if size == 2 else str(value))
            if value != default:
                needed = len(parts)
        return ":".join(parts[:needed])

    @classmethod
    def _from_parts(cls, parts: list[str]) -> Self:
        values, place = [], 0
        for field in _fields(cls):
            if place + field.parts <= len(parts):
                values.append(field.read(*parts[place : place + field.parts]))
                place += field.parts
            elif field.default is MISSING:
                raise ValueError(field.name)
        if place != len(parts):
            raise ValueError(parts[place])
        return cls(*values)

    @classmethod
    def decode(cls, custom_id: str) -> "Control | None":
        """None for an id that no control of this version makes."""
        verb, colon, rest = custom_id.partition(":")
        if verb not in cls._by_verb:
            return None
        kind = cls._by_verb[verb]
        try:
            return kind._from_parts(rest.split(":", _most_parts(kind) - 1) if colon else [])
        except ValueError:
            return None
