"""`python -m bot.cli`, for where the `sameday` command is not on the PATH, as on Windows."""

from bot.cli import app

app(prog_name="sameday")
