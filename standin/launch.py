"""`launch.py URL CLOCK_OFFSET MODULE:FUNCTION ARGS…` runs a program with Discord on loopback."""

import sys
import time
from pkgutil import resolve_name

import discord
import yarl

url, offset, program = sys.argv[1:4]
del sys.argv[1:4]
discord.http.Route.BASE = url
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws")
if float(offset):
    import time_machine

    time_machine.travel(time.time() + float(offset)).start()
    time.time()  # It starts to tick at the first call.
resolve_name(program)()
