"""A loopback stand-in for Discord that drives real bot processes, for tests and benchmarks."""

from standin.faults import Fault
from standin.payloads import Channel, User
from standin.process import BotProcess
from standin.server import StandIn

__all__ = ["BotProcess", "Channel", "Fault", "StandIn", "User"]
