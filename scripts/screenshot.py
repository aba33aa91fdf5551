"""A screenshot of the demo's live post, at a phone's width. It needs Chromium."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browser import demo_page

PLAYING_SECONDS = 35  # Long enough for two edits of the scoreboard.
SCALE = 1.5  # The page's pixels to each of CSS's.


def live_post() -> Image.Image:
    """From the post's author down to the end of today's scoreboard."""
    with TemporaryDirectory() as folder, demo_page(folder) as demo:
        demo.page.set_viewport_size({"width": 390, "height": 2400})
        demo.tap("Tomorrow")  # That post doesn't follow the guide, so it is headed by its author.
        demo.page.mouse.move(0, 0)
        demo.page.wait_for_timeout(PLAYING_SECONDS * 1000)
        post = demo.shows("Yesterday")
        card = post.bounding_box()
        recap = post.get_by_text("Yesterday").first.bounding_box()
        screen = Image.open(BytesIO(demo.page.screenshot())).convert("RGB")
    top, bottom = card["y"] * SCALE, recap["y"] * SCALE
    return screen.crop((0, round(top), screen.width, round(bottom)))
