"""Figures as words: plurals, clock times and par."""


def count(number: int, noun: str, plural: str = "") -> str:
    """`count(2, "hint")` is "2 hints"."""
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def clock(seconds: int) -> str:
    """172 seconds is "2:52"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def against_par(used: int, par: int) -> str:
    return f"par +{used - par}" if used > par else "par"
