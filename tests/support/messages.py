"""Reading Components V2 messages, and Discord's limits on them."""

import re

from standin.limits import BUTTON, GALLERY, TEXT, check_components, parts


def text_in(components):
    return "\n".join(part["content"] for part in parts(components) if part["type"] == TEXT)


def assert_within_limits(components):
    """Discord's limits, then ours: words, labels, alt text, and no more emoji than phones show."""
    check_components(components)
    text = text_in(components)
    assert text
    assert len(re.findall("[\U0001f000-\U0001faff⬛]", text)) < 100
    for part in parts(components):
        if part["type"] == BUTTON:
            assert part["label"]
        if part["type"] == GALLERY:
            assert all(item["description"] for item in part["items"])
