"""A loopback stand-in for Discord that drives real bot processes, for tests and benchmarks."""

from standin.process import BotProcess
from standin.server import StandIn

__all__ = ["BotProcess", "StandIn"]
