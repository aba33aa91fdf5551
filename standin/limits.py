"""Discord's limits on what a bot sends. Each check raises OverLimit at the first fault."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from standin.payloads import COMPONENTS_V2, ENTRY_POINT, Json

ROW, BUTTON, SELECT, TEXT_BOX = 1, 2, 3, 4
SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER, LABEL = 9, 10, 11, 12, 13, 14, 17, 18
SELECTS = {SELECT, 5, 6, 7, 8}  # Of strings, users, roles, either of those, and channels.
IN_CONTAINER = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
LINK_STYLE = 5
UPLOAD = "attachment://"


class OverLimit(AssertionError):
    def __init__(self, field: str, reason: str) -> None:
        super().__init__(f"{field}: {reason}")
        self.field, self.reason = field, reason


def _require(holds: object, field: str, reason: str) -> None:
    if not holds:
        raise OverLimit(field, reason)


def _between(number: int, least: int, most: int, field: str, what: str) -> None:
    _require(least <= number <= most, field, f"{what} must be {least} to {most}, not {number}.")


def _length(owner: Json, field: str, least: int, most: int) -> None:
    value = owner.get(field) or ""
    _between(len(value), least, most, field, f"The length of {value!r:.60}")


def _unique(values: Iterable[str], field: str) -> None:
    repeated = [value for value, count in Counter(values).items() if count > 1]
    _require(not repeated, field, f"Must be unique, but {repeated} came twice.")


def _only(components: Sequence[Json], kinds: Collection[int], place: str) -> None:
    strays = [part["type"] for part in components if part["type"] not in kinds]
    _require(not strays, "type", f"Components of type {strays} cannot be in {place}.")


def parts(components: Sequence[Json]) -> Iterator[Json]:
    """Every component, nested ones included."""
    for component in components:
        yield component
        yield from parts(component.get("components", ()))
        for field in ("accessory", "component"):
            if field in component:
                yield component[field]


def files_shown(components: Sequence[Json]) -> set[str]:
    """The names of the uploads that the components refer to."""
    holders = [holder for part in parts(components) for holder in part.get("items", [part])]
    urls = [each[key]["url"] for each in holders for key in ("media", "file") if key in each]
    return {url.removeprefix(UPLOAD) for url in urls if url.startswith(UPLOAD)}


def _check_row(row: Json) -> None:
    _length(row, "components", 1, 5)
    if len(row["components"]) > 1:
        _only(row["components"], {BUTTON}, "a row with others")
    _only(row["components"], {BUTTON, TEXT_BOX, *SELECTS}, "a row")


def _check_button(button: Json) -> None:
    _length(button, "label", 0 if button.get("emoji") else 1, 80)
    if button["style"] == LINK_STYLE:
        _length(button, "url", 1, 512)
        _require(not button.get("custom_id"), "custom_id", "A link button cannot have one.")
    else:
        _length(button, "custom_id", 1, 100)


def _check_select(select: Json) -> None:
    _length(select, "custom_id", 1, 100)
    _length(select, "placeholder", 0, 150)
    offered, chosen = 25, select.get("default_values") or []
    if select["type"] == SELECT:
        _length(select, "options", 1, 25)
        for option in select["options"]:
            _length(option, "label", 1, 100)
            _length(option, "value", 1, 100)
            _length(option, "description", 0, 100)
        _unique((option["value"] for option in select["options"]), "value")
        offered = len(select["options"])
        chosen = [option for option in select["options"] if option.get("default")]
    most = select.get("max_values", 1)
    _between(most, 1, offered, "max_values", "The most picks")
    _between(select.get("min_values", 1), 0, most, "min_values", "The fewest picks")
    _between(len(chosen), 0, most, "default", "The number picked by default")


def _check_text_box(box: Json) -> None:
    _length(box, "custom_id", 1, 100)
    _length(box, "label", 0, 45)
    _length(box, "placeholder", 0, 100)
    most = box.get("max_length", 4000)
    _between(most, 1, 4000, "max_length", "The longest entry")
    _between(box.get("min_length", 0), 0, most, "min_length", "The shortest entry")
    _length(box, "value", 0, most)


def _check_section(section: Json) -> None:
    _length(section, "components", 1, 3)
    _only(section["components"], {TEXT}, "a section")
    _require(section.get("accessory"), "accessory", "A section needs one.")
    _only([section["accessory"]], {BUTTON, THUMBNAIL}, "a section's accessory")


def _check_text(text: Json) -> None:
    _require(text["content"].strip(), "content", "A text display cannot be blank.")


def _check_picture(picture: Json) -> None:
    if picture.get("description") is not None:
        _length(picture, "description", 1, 1024)


def _check_gallery(gallery: Json) -> None:
    _length(gallery, "items", 1, 10)
    for item in gallery["items"]:
        _check_picture(item)


def _check_container(container: Json) -> None:
    _length(container, "components", 1, 40)
    _only(container["components"], IN_CONTAINER, "a container")


def _check_label(label: Json) -> None:
    _length(label, "label", 1, 45)
    _length(label, "description", 0, 100)


_CHECKS = {
    ROW: _check_row,
    BUTTON: _check_button,
    TEXT_BOX: _check_text_box,
    SECTION: _check_section,
    TEXT: _check_text,
    THUMBNAIL: _check_picture,
    GALLERY: _check_gallery,
    CONTAINER: _check_container,
    LABEL: _check_label,
} | dict.fromkeys(SELECTS, _check_select)


def _check_each(every: Sequence[Json]) -> None:
    for part in every:
        if check := _CHECKS.get(part["type"]):
            check(part)
    _unique((part["custom_id"] for part in every if part.get("custom_id")), "custom_id")


def check_components(components: Sequence[Json]) -> None:
    """The components of a message."""
    every = list(parts(components))
    _between(len(every), 1, 40, "components", "The number of components")
    characters = sum(len(part["content"]) for part in every if part["type"] == TEXT)
    _between(characters, 0, 4000, "components", "The characters of text")
    _only(components, {CONTAINER, *IN_CONTAINER}, "a message without a row")
    _require(all(part["type"] != TEXT_BOX for part in every), "type", "Text boxes need a modal.")
    _check_each(every)


def check_message(message: Json, files: Collection[str] = ()) -> None:
    """A whole message, as it would be once sent or edited. `files` names its uploads."""
    components = message.get("components") or []
    if (message.get("flags") or 0) & COMPONENTS_V2:
        for field in ("content", "embeds"):
            _require(not message.get(field), field, "Cannot be used with Components V2.")
        check_components(components)
    elif components:
        _only(components, {ROW}, "a message without the Components V2 flag")
        _length(message, "components", 1, 5)
        check_components(components)
    else:
        said = message.get("content") or message.get("embeds") or files
        _require(said, "content", "Cannot send an empty message.")
    _length(message, "content", 0, 2000)
    _between(len(str(message.get("nonce") or "")), 0, 25, "nonce", "The length")
    _length(message.get("allowed_mentions") or {}, "users", 0, 100)
    _between(len(files), 0, 10, "attachments", "The number of files")
    missing = files_shown(components) - set(files)
    _require(not missing, "attachments", f"{sorted(missing)} is shown but was not uploaded.")


def check_modal(modal: Json) -> None:
    _length(modal, "custom_id", 1, 100)
    _length(modal, "title", 1, 45)
    _length(modal, "components", 1, 5)
    _only(modal["components"], {LABEL, TEXT, ROW}, "a modal without a label")
    _check_each(list(parts(modal["components"])))


def check_thread(thread: Json) -> None:
    _length(thread, "name", 1, 100)


def _check_command(command: Json) -> None:
    """A command, a subcommand or an option: they have the same limits."""
    name, options = command["name"], command.get("options") or []
    is_valid = re.fullmatch(r"[-\w']{1,32}", name) and name == name.lower()
    _require(is_valid, "name", f"{name!r} must be 1 to 32 lower-case letters, with no spaces.")
    _length(command, "description", 1, 100)
    _length(command, "options", 0, 25)
    _length(command, "choices", 0, 25)
    for choice in command.get("choices") or []:
        _length(choice, "name", 1, 100)
        _between(len(str(choice["value"])), 1, 100, "value", "The length")
    has_both = command.get("choices") and command.get("autocomplete")
    _require(not has_both, "autocomplete", f"{name} cannot have choices as well.")
    required = [bool(option.get("required")) for option in options]
    in_order = required == sorted(required, reverse=True)
    _require(in_order, "options", f"The required options of {name} must come first.")
    _unique((option["name"] for option in options), "name")
    for option in options:
        _check_command(option)


def _characters(command: Json) -> int:
    own = sum(len(str(command.get(field, ""))) for field in ("name", "description", "value"))
    inside = [*(command.get("options") or []), *(command.get("choices") or [])]
    return own + sum(map(_characters, inside))


def check_commands(commands: Sequence[Json]) -> None:
    slash = [command for command in commands if command.get("type", 1) == 1]
    _between(len(slash), 0, 100, "commands", "The number of commands")
    _unique((command["name"] for command in slash), "name")
    for command in slash:
        _check_command(command)
        _between(_characters(command), 1, 8000, "commands", f"The characters in {command['name']}")
    entry_points = sum(command.get("type") == ENTRY_POINT for command in commands)
    _between(entry_points, 0, 1, "commands", "The number of entry points")
