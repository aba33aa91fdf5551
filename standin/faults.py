"""Discord's refusals, and the ones that a test injects."""

from dataclasses import dataclass

from standin.payloads import Json

DROP, DROP_AFTER = "drop the connection", "do the work, then drop the connection"
INVALID_FORM = 50035
USUAL_CODES = {400: INVALID_FORM, 403: 50013, 404: 10003, 413: 40005}
REASONS = {
    10003: "Unknown Channel",
    10008: "Unknown Message",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    30046: "Maximum number of edits to messages older than 1 hour reached",
    40003: "You are opening direct messages too fast",
    40005: "Request entity too large",
    40060: "Interaction has already been acknowledged",
    50001: "Missing Access",
    50007: "Cannot send messages to this user",
    50013: "Missing Permissions",
    50027: "Invalid Webhook Token",
    INVALID_FORM: "Invalid Form Body",
    50240: "You cannot remove this app's Entry Point command in a bulk update operation",
    160004: "A thread has already been created for this message",
}


@dataclass(frozen=True)
class Fault:
    """An HTTP status and Discord's code for the cause, by default the status's usual one."""

    status: int
    code: int | None = None
    retry_after: float = 0.5  # For a 429.
    everywhere: bool = False  # Whether a 429 is the global one.
    errors: Json | None = None

    def body(self) -> Json:
        code = USUAL_CODES.get(self.status, 0) if self.code is None else self.code
        body = {"code": code, "message": REASONS.get(code, "Refused")}
        if self.status == 429:
            body |= {"retry_after": self.retry_after, "global": self.everywhere}
        if self.errors:
            body["errors"] = self.errors
        return body


# Used up from the front, one for each request: a Fault, a bare status, DROP, DROP_AFTER,
# or None to let that request through.
Faults = list[Fault | int | str | None]


class Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def invalid_form(path: list[str], reason: str) -> Fault:
    """Discord nests the reason under the path to the field at fault."""
    errors: Json = {"_errors": [{"code": "INVALID", "message": reason}]}
    for step in reversed(path):
        errors = {step: errors}
    return Fault(400, INVALID_FORM, errors=errors)
