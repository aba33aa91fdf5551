"""What Word's review of six guesses costs, and how near its shortlist comes to a full search."""

from random import Random
from statistics import mean
from time import process_time

from benchmarks.report import row, table
from puzzles import words
from puzzles.attempt import Attempt
from puzzles.games import GAMES
from puzzles.games.word.review import Answers, shortlist
from puzzles.games.word.state import GUESSES, LENGTH
from puzzles.seed import Seed

GAME = GAMES["word"]
WASTEFUL = ["qajaq", "xviii", "fuzzy", "jujus", "pzazz", "immix", "zexes"]  # Leave many words.
FULL_SEARCHES = 60


def review_seconds(seed: Seed, guesses: list[str]) -> float:
    """The CPU time of the answer page, after six of these guesses have missed."""
    puzzle = GAME.generate(seed)
    misses = [guess for guess in guesses if guess != puzzle.answer][:GUESSES]
    state = Attempt.replay(GAME, puzzle, moves=misses).state
    started = process_time()
    GAME.explain(state)
    return process_time() - started


def shortfall(answers: Answers, random: Random) -> float:
    """After a random opener: the cost of the shortlist's best guess, less that of the very best."""
    everything, answer = (1 << len(answers.words)) - 1, random.choice(answers.words)
    opener = random.choice([word for word in answers.words if word != answer])
    candidates = next(g for g in answers.groups(opener, everything) if g & answers.bit[answer])
    costs = {word: answers.cost(word, candidates) for word in answers.words}
    listed = shortlist(answers.listed(candidates), answers.words)
    return min(costs[word] for word in listed) - min(costs.values())


def report(secret: str, days: int = 365) -> None:
    random, common = Random(secret), words.common(LENGTH)
    seeds = [Seed(GAME.key, day, secret) for day in range(days)]
    timings = {
        "Random common words": [review_seconds(s, random.sample(common, 7)) for s in seeds],
        "Words that tell almost nothing": [review_seconds(s, WASTEFUL) for s in seeds[::7]],
    }
    table("Word's review of six guesses, CPU time", "Guesses", "Days", "Mean", "Worst")
    for name, seconds in timings.items():
        row(name, len(seconds), f"{mean(seconds):.2f} s", f"{max(seconds):.2f} s")
    answers = Answers(common)
    gaps = [shortfall(answers, random) for _ in range(min(days, FULL_SEARCHES))]
    table("Its better guess, against trying every common word", "Positions", "As good", "Worst gap")
    row(len(gaps), gaps.count(0), f"{max(gaps):.2f} guesses")
