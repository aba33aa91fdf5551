"""A command run to its end as a real process, against the stand-in."""

from standin import BotProcess


async def ends(discord, folder, command="run", **settings):
    process = await BotProcess(discord, folder, command, **settings).start()
    status = await process.wait()
    assert "Traceback" not in process.log
    return status, process.log
