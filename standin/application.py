"""The bot's application: its install types and its commands."""

from standin import limits, payloads
from standin.faults import Fault, Refused, invalid_form
from standin.payloads import ENTRY_POINT, GUILD_INSTALL, USER_INSTALL, Json

IDS = {"id": "1", "application_id": str(payloads.BOT), "version": "1"}


class Application:
    def __init__(self, strict: bool) -> None:
        self._strict = strict
        self.install_types = {GUILD_INSTALL, USER_INSTALL}
        self.commands: list[Json] = []

    def add_entry_point(self) -> None:
        """What enabling Activities in the Developer Portal does."""
        launch = {"type": ENTRY_POINT, "name": "launch", "description": "Launch", "handler": 2}
        places = {"integration_types": sorted(self.install_types), "contexts": [0, 1, 2]}
        self.commands.append(launch | places | IDS)

    def replace_commands(self, commands: list[Json]) -> list[Json]:
        if self._strict:
            limits.check_commands(commands)
        for index, command in enumerate(commands):
            if not self.install_types.issuperset(command.get("integration_types") or ()):
                reason = "The application does not support this integration type."
                raise Refused(invalid_form([str(index), "integration_types"], reason))
        if _has_entry_point(self.commands) and not _has_entry_point(commands):
            raise Refused(Fault(400, 50240))
        self.commands = [command | IDS for command in commands]
        return self.commands


def _has_entry_point(commands: list[Json]) -> bool:
    return any(command.get("type") == ENTRY_POINT for command in commands)
