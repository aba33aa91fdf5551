"""Rebuild puzzles/words/lists from SCOWL, wordfreq and the files in scripts/words.

Needs Debian's `scowl` package and the `words` extra. A changed list changes future puzzles,
which the fingerprint tests will point out.
"""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from wordfreq import zipf_frequency

SCOWL = Path("/usr/share/dict/scowl")
SOURCES = Path(__file__).parent / "words"
LISTS = Path(__file__).parent.parent / "puzzles" / "words" / "lists"

# By length, how many of the most frequent words are candidates. Screening has read this far down,
# so raising a number means reading the words that it lets in.
CANDIDATES = {4: 1650, 5: 2700, 6: 1300, 7: 1200, 8: 900, 9: 600}


def scowl(pattern: str, level: int) -> set[str]:
    """The lower-case words of the matching SCOWL files up to a level, without accents."""
    files = [path for path in SCOWL.glob(pattern) if int(path.suffix[1:]) <= level]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return {word for word in plain.split() if word.isalpha() and word.islower()}


def source(name: str) -> set[str]:
    lines = (SOURCES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def is_inflected(word: str, stems: set[str]) -> bool:
    """Plain plurals and past tenses make dull answers, and so does a long word in -ing."""
    endings = [("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")]
    if not word.endswith("ss"):
        endings.append(("s", ""))
    if len(word) > 5:
        endings += [("ing", ""), ("ing", "e")]
    roots = [word.removesuffix(end) + back for end, back in endings if word.endswith(end)]
    undoubled = [root[:-1] for root in roots if root[-2:-1] == root[-1:]]
    return any(len(root) > 2 and root in stems for root in roots + undoubled)


def by_frequency(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-zipf_frequency(word, "en"), word))


def write(name: str, words: Iterable[str]) -> None:
    lines = [f"{word}\n" for word in words]
    (LISTS / f"{name}.txt").write_text("".join(lines), encoding="ascii", newline="\n")
    print(f"{name}: {len(lines)}")


def main() -> None:
    slurs = source("slurs")
    blocked = slurs | source("crude")
    accepted = (scowl("*-words.*", 80) | source("extras")) - slurs
    # The `english` files hold what every country spells alike, so no answer favours one.
    familiar = scowl("english-words.*", 50)
    candidates = {word for word in familiar if not is_inflected(word, familiar)}
    unfit = blocked | source("dropped")

    # In Word a rare guess harms nobody, but in Ladder it would shorten the routes.
    rare = (scowl("*-words.*", 95) | source("newer")) - slurs - accepted

    write("blocked", sorted(blocked))
    write("rare5", sorted(word for word in rare if len(word) == 5))
    for length, count in CANDIDATES.items():
        write(f"accepted{length}", sorted(word for word in accepted if len(word) == length))
        ranked = by_frequency(word for word in candidates if len(word) == length)[:count]
        write(f"common{length}", (word for word in ranked if word not in unfit))


if __name__ == "__main__":
    main()
