"""Reading Components V2 messages, and Discord's limits on them."""

import re


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def text_in(components):
    return "\n".join(part["content"] for part in parts(components) if part["type"] == 10)


def assert_within_limits(components):
    every = list(parts(components))
    ids = [part["custom_id"] for part in every if "custom_id" in part]
    text = text_in(components)
    assert len(every) <= 40
    assert 0 < len(text) <= 4000
    assert len(re.findall("[\U0001f000-\U0001faff⬛]", text)) < 100
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for part in every:
        match part["type"]:
            case 1:
                assert 1 <= len(part["components"]) <= 5
            case 2:
                assert 1 <= len(part["label"]) <= 80
            case 3:
                values = [option["value"] for option in part["options"]]
                assert 1 <= len(values) == len(set(values)) <= 25
            case 10:
                assert part["content"].strip()
            case 12:
                assert 1 <= len(part["items"][0]["description"]) <= 1024
