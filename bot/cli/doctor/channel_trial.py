"""`doctor --channel`: each sample is posted in a real channel, edited and deleted."""

import re
import secrets

import discord

from bot.cli.doctor.checkup import RATE, Doctor
from bot.cli.doctor.samples import Sample, make_samples
from bot.discord_io.adapter import as_edit, as_message
from bot.discord_io.errors import UNKNOWN_CHANNEL, UNREACHABLE, describe, is_refusal
from puzzles.typed import Rejected, quoted

MISSING_ACCESS, MISSING_PERMISSIONS = 50001, 50013
NO_ACCESS = "Invite the bot to that server, and give it View Channel there."
FIXES = {
    UNKNOWN_CHANNEL: "Check the ID: it must be a channel's, not a server's or a message's.",
    MISSING_ACCESS: NO_ACCESS,
}
_ID = r"([0-9]{1,20})"
_LINK = rf"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/[^/]+/{_ID}(?:[/?].*)?"
_CHANNEL = re.compile(rf"#?{_ID}|{_LINK}", re.IGNORECASE)


def read_channel(text: str) -> int:
    """An ID, a mention, or a link to the channel or to a message in it."""
    if found := _CHANNEL.fullmatch(text.strip().strip("\\<>")):
        return int(found[1] or found[2])
    raise Rejected(
        f"{quoted(text)} isn't a channel's ID or link. In Discord, right-click or hold the "
        "channel and choose Copy Link."
    )


async def try_channel(doctor: Doctor, channel_id: int) -> None:
    subject = f"Channel {channel_id}"
    try:
        channel = await doctor.fetch_channel(channel_id)
    except discord.HTTPException as error:
        return doctor.report.fix(subject, _reason(error))
    if not isinstance(channel, discord.abc.Messageable):
        return doctor.report.fix(subject, "It can't hold messages. Give a text channel.")
    for sample in await make_samples():
        done = "posted, edited with a new picture" if sample.edited.file else "posted, edited"
        trouble = await _try_sample(doctor, channel, sample)
        doctor.report.either(sample.name, f"{done} and deleted.", trouble)
    return None


async def _try_sample(
    doctor: Doctor, channel: discord.abc.Messageable, sample: Sample
) -> list[str]:
    """What went wrong. The client allows no mentions, so nobody is pinged."""
    await doctor.pace.acquire(RATE)
    try:
        nonce = secrets.token_hex(12)  # So that a retry can't post twice.
        message = await channel.send(**as_message(sample.first), nonce=nonce, silent=True)
    except UNREACHABLE as error:
        doubt = [] if is_refusal(error) else ["If it did arrive, delete it by hand."]
        return [f"Posting failed: {_reason(error, bool(sample.first.file))}", *doubt]
    trouble = []
    try:
        await message.edit(**as_edit(sample.edited), allowed_mentions=doctor.allowed_mentions)
    except UNREACHABLE as error:
        trouble.append(f"Editing failed: {_reason(error, bool(sample.edited.file))}")
    finally:
        try:
            await message.delete()
        except discord.NotFound:
            pass
        except UNREACHABLE as error:
            trouble.append(f"Deleting failed: {_reason(error)} Delete {message.jump_url} by hand.")
    return trouble


def _reason(error: Exception, has_picture: bool = False) -> str:
    """Discord's own reason, and the fix if one is known."""
    code = error.code if isinstance(error, discord.HTTPException) else 0
    fix = FIXES.get(code, "")
    if code == MISSING_PERMISSIONS:
        needed = "Send Messages and Attach Files" if has_picture else "Send Messages"
        fix = f"Give the bot {needed} there."
    return f"{describe(error).rstrip('.')}. {fix}".rstrip()
