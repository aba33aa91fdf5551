"""Each of Discord's limits lets the largest payload through and refuses the next."""

import pytest

from standin.limits import OverLimit, check_commands, check_message, check_modal
from standin.payloads import COMPONENTS_V2


def text(content="x"):
    return {"type": 10, "content": content}


def button(custom_id="b", label="x"):
    return {"type": 2, "style": 2, "label": label, "custom_id": str(custom_id)}


def row(*components):
    return {"type": 1, "components": components}


def select(count=2, option=None, **fields):
    options = [{"label": "x", "value": str(n)} | (option or {}) for n in range(count)]
    return {"type": 3, "custom_id": "s", "options": options} | fields


def gallery(alt="x", count=1):
    return {"type": 12, "items": [{"media": {"url": "attachment://a"}, "description": alt}] * count}


def section(count=1, accessory=None):
    return {"type": 9, "components": [text()] * count, "accessory": accessory or button()}


def card(*components):
    return {"type": 17, "components": components}


def send(*components, files=("a",), **fields):
    check_message({"flags": COMPONENTS_V2, "components": components} | fields, files)


def ask(title="x", label="x", count=1, **box):
    boxes = [{"type": 4, "custom_id": str(n)} | box for n in range(count)]
    labels = [{"type": 18, "label": label, "component": each} for each in boxes]
    check_modal({"custom_id": "m", "title": title, "components": labels})


def command(name="c", **fields):
    return {"name": name, "description": "x"} | fields


def with_choices(count, name="o"):
    return command(name, choices=[{"name": "x" * 100, "value": "y" * 100}] * count)


LARGEST = {
    "components": (40, lambda n: send(card(section(), *[text()] * (n - 4)))),
    "characters": (4000, lambda n: send(text("x" * 2000), card(text("x" * (n - 2000))))),
    "plain content": (2000, lambda n: check_message({"content": "x" * n})),
    "nonce": (25, lambda n: send(text(), nonce="x" * n)),
    "buttons in a row": (5, lambda n: send(row(*map(button, range(n))))),
    "button label": (80, lambda n: send(row(button(label="x" * n)))),
    "custom id": (100, lambda n: send(row(button("x" * n)))),
    "options": (25, lambda n: send(row(select(n)))),
    "option label": (100, lambda n: send(row(select(option={"label": "x" * n})))),
    "option value": (100, lambda n: send(row(select(1, {"value": "x" * n})))),
    "option description": (100, lambda n: send(row(select(option={"description": "x" * n})))),
    "placeholder": (150, lambda n: send(row(select(placeholder="x" * n)))),
    "most picks": (3, lambda n: send(row(select(3, max_values=n)))),
    "fewest picks": (2, lambda n: send(row(select(3, min_values=n, max_values=2)))),
    "defaults": (2, lambda n: send(row(select(n, {"default": True}, max_values=2)))),
    "alt text": (1024, lambda n: send(gallery("x" * n))),
    "pictures": (10, lambda n: send(gallery(count=n))),
    "texts in a section": (3, lambda n: send(section(n))),
    "modal title": (45, lambda n: ask(title="x" * n)),
    "modal label": (45, lambda n: ask(label="x" * n)),
    "modal boxes": (5, lambda n: ask(count=n)),
    "modal placeholder": (100, lambda n: ask(placeholder="x" * n)),
    "modal entry": (4000, lambda n: ask(max_length=n)),
    "commands": (100, lambda n: check_commands([command(f"c{i}") for i in range(n)])),
    "command name": (32, lambda n: check_commands([command("x" * n)])),
    "description": (100, lambda n: check_commands([command(description="x" * n)])),
    "choices": (25, lambda n: check_commands([command(options=[with_choices(n)])])),
    "command options": (
        25,
        lambda n: check_commands([command(options=[command(f"o{i}") for i in range(n)])]),
    ),
    "command characters": (
        14,
        lambda n: check_commands([command(options=[with_choices(25), with_choices(n, "p")])]),
    ),
}


@pytest.mark.parametrize("limit", LARGEST)
def test_the_largest_passes_and_one_more_is_refused(limit):
    most, check = LARGEST[limit]
    check(most)
    with pytest.raises(OverLimit):
        check(most + 1)


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        (lambda: send(text(), content="x"), "content: Cannot be used with Components V2"),
        (lambda: check_message({"components": [text()]}), "without the Components V2 flag"),
        (lambda: check_message({}), "empty message"),
        (lambda: send(text(" ")), "blank"),
        (lambda: send(row()), "must be 1 to 5, not 0"),
        (lambda: send(button()), "without a row"),
        (lambda: send(card(card(text()))), "in a container"),
        (lambda: send(row(select(), button())), "a row with others"),
        (lambda: send(row(button()), section()), "custom_id: Must be unique"),
        (lambda: send(row(select(option={"value": "same"}))), "value: Must be unique"),
        (lambda: send(section(accessory=select())), "accessory"),
        (lambda: send(gallery(), files=["b"]), "not uploaded"),
        (lambda: check_commands([command("Word")]), "lower-case"),
        (lambda: check_commands([command(), command()]), "name: Must be unique"),
        (
            lambda: check_commands([command(options=[command(), command("d", required=True)])]),
            "must come first",
        ),
    ],
)
def test_a_malformed_payload_is_refused_with_its_cause(check, cause):
    with pytest.raises(OverLimit, match=cause):
        check()
