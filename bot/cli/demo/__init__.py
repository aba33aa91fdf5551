"""`sameday demo`: the real bot in SimCord's simulated server and browser page."""

from bot.cli.demo.client import simulated_bot
from bot.cli.demo.run import run_demo

__all__ = ["run_demo", "simulated_bot"]
