"""A player who wanders between boards is never charged on one that they didn't mean."""

from collections import Counter
from random import Random

import pytest

from tests.support.world import DAY

WORDS = ["fjord", "nymph", "waltz", "vixen", "glyph", "jumpy", "blitz", "chunk", "dwarf", "quick"]
HOUR = 3600


class Walker:
    """Keeps in mind the board that they last saw in play, going only by the screens."""

    def __init__(self, world, player, random):
        self.world, self.player, self.random = world, player, random
        self.screens, self.tally = [], Counter()
        self.in_mind, self.touched_at, self.is_aside, self.is_over = None, 0, False, False

    async def boards(self):
        """The moves on every board, by the name that its buttons give it."""
        rows = await self.world.db.lookup("SELECT kind, number, moves FROM attempts")
        prefixes = {"daily": "", "practice": "p", "private": "m"}
        return {f"{prefixes[kind]}{number}": moves for kind, number, moves in rows if moves}

    @staticmethod
    def name_of(screen):
        button = screen.buttons.get("Give up") or screen.buttons.get("Answer")
        return button["custom_id"].split(":")[2] if button and screen.alt else None

    def see(self, screen, moved=False):
        if not (name := self.name_of(screen)):
            return
        self.screens.append(screen)
        is_over = "Answer" in screen.buttons
        if moved or not is_over:
            self.in_mind, self.touched_at, self.is_over = name, self.world.now, is_over
            self.is_aside = not name.isdigit() or "doesn't count" in screen

    async def charging(self, allowed, action):
        before = await self.boards()
        screen = await action
        charged = {
            name for name, moves in (await self.boards()).items() if moves != before.get(name)
        }
        assert charged <= set(allowed), screen
        self.see(screen, moved=bool(charged))
        return screen

    def meant(self):
        """The board that a bare guess is for, or None if only the player can say."""
        idle, today = self.world.now - self.touched_at, str(self.world.today)
        if self.in_mind and not self.is_over and idle <= HOUR:
            return self.in_mind
        return None if self.in_mind and self.is_aside and idle <= 3 * HOUR else today

    async def answer_questions(self, screen):
        while "Nothing has been played" in screen or "You can't try it again" in screen:
            labels = [label for label in screen.buttons if label != "New practice board"]
            label = self.random.choice(labels)
            named = screen.buttons[label]["custom_id"].split(":")[2]
            self.tally["questions"] += 1
            screen = await self.charging([named], self.player.tap(screen, label))

    async def type_a_guess(self):
        text, meant = self.random.choice([*WORDS, "/giveup"]), self.meant()
        allowed = [meant] if meant and text != "/giveup" else []
        screen = await self.charging(allowed, self.player.guess("word", text))
        if allowed:
            assert self.name_of(screen) == meant
            self.tally["today's" if meant == str(self.world.today) else "others"] += 1
        await self.answer_questions(screen)

    async def use_an_old_screen(self):
        if not self.screens:
            return
        screen = self.random.choice(self.screens[-6:])
        named = [self.name_of(screen)]
        if "Answer" in screen.buttons:
            await self.charging([], self.player.tap(screen, "Answer"))
        else:
            await self.charging(named, self.player.enter(screen, self.random.choice(WORDS)))
        self.screens = [each for each in self.screens if each.message.id != screen.message.id]

    async def open_a_board(self):
        day = self.random.choice(["today", "yesterday", str(self.random.randrange(100))])
        await self.charging([], self.player.slash("word play", day=day))

    async def practise(self):
        await self.charging([], self.player.slash("word practice"))

    async def duel(self):
        card = await self.player.slash("duel", game="word")
        if "Join" in card.buttons:
            await self.charging([], self.player.tap(card, "Join"))

    async def look_at_today(self):
        await self.charging([], self.player.slash("today"))
        if self.in_mind != str(self.world.today):
            self.in_mind = None

    async def wait(self):
        # These never add up to within a minute or two of a limit.
        await self.world.wait(60 * self.random.choice([25, 25, 75, 75, 200, 625]))


@pytest.mark.parametrize("seed", range(3))
async def test_a_move_lands_only_on_the_board_that_it_was_aimed_at(world, seed):
    await world.go_to(DAY, "20:02")
    random = Random(seed)
    walker = Walker(world, (await world.server()).join("Ada"), random)
    steps = {
        walker.type_a_guess: 12,
        walker.use_an_old_screen: 3,
        walker.open_a_board: 2,
        walker.practise: 1,
        walker.duel: 1,
        walker.look_at_today: 1,
        walker.wait: 4,
    }
    for step in random.choices(list(steps), list(steps.values()), k=200):
        await step()
    assert min(walker.tally[each] for each in ("questions", "today's", "others")) >= 5
