"""Five weeks in three servers, with every figure in every post checked against a recount."""

from datetime import datetime, time
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

from puzzles.seed import date_of
from tests.support.games import daily
from tests.support.posting import MISSES, day_numbers
from tests.support.recount import Account, Play, facts_in
from tests.support.world import Player

FIRST = 784  # Monday 23 February 2026. Los Angeles changes its clocks on 8 March.
DAYS = range(FIRST, FIRST + 35)
MOVING_DAY, NEW_ZONE = FIRST + 17, "Europe/Berlin"
LOS_ANGELES, AUCKLAND, UTC = "America/Los_Angeles", "Pacific/Auckland", "UTC"
MEMBERS = {
    LOS_ANGELES: ["Lee", "Lou", "Tam"],
    AUCKLAND: ["Ari", "Ata", "Tam"],
    UTC: ["Una", "Uri", "Uzo"],
}
HOURS = {LOS_ANGELES: 8, AUCKLAND: 0, UTC: 0}
# These win on every other day. Una spends a freeze, is excused, and at last runs out.
DAYS_OFF = {"Lee": [], "Una": [FIRST + 9, MOVING_DAY, *range(FIRST + 29, FIRST + 32)]}
WORD_POINTS = [100, 100, 90, 75]


def moment(home, day, clock):
    zone = NEW_ZONE if home == UTC and day > MOVING_DAY else home
    return datetime.combine(date_of(day), clock, ZoneInfo(zone)).timestamp()


class FiveWeeks:
    def __init__(self, world):
        self.world, self.account, self.random = world, Account(), Random(13)
        self.servers, self.players, self.kinds_seen = {}, {}, set()

    async def set_up(self):
        await self.world.go_to(FIRST - 1, "09:00")
        people = {}
        for home, names in MEMBERS.items():
            server = self.servers[home] = await self.world.server(home)
            games_room = server.guild.create_text_channel("games")
            for name in names:
                people[name] = server.join(people.get(name, name))
                self.players[home, name] = Player(self.world, people[name].actor, games_room)
                await self.players[home, name].slash("word practice")
            zone = {} if home == UTC else {"timezone": home}
            await server.set_up(hour=HOURS[home], **zone)

    def events(self):
        """Each time, and what happens then."""
        yield moment(UTC, MOVING_DAY, time(15, 30)), self.change_zone
        for day in DAYS[4::10]:
            yield moment(UTC, day, time(0, 0, 40)), self.world.restart
        for home in MEMBERS:
            for day in DAYS:
                posting = moment(home, day, time(HOURS[home]))
                yield posting - 60, partial(self.check_not_yet, home, day)
                yield posting, partial(self.check_new_post, home, day)
                playing = time(self.random.randrange(9, 22), 20)
                yield moment(home, day, playing), partial(self.play_a_round, home, day)

    async def change_zone(self):
        await self.servers[UTC].admin.slash("setup", timezone=NEW_ZONE)
        self.account.excused |= {(name, MOVING_DAY) for name in MEMBERS[UTC]}

    async def check_not_yet(self, home, day):
        await self.world.wake()
        assert day_numbers(self.servers[home])[-1] == day - 1

    async def check_new_post(self, home, day):
        await self.world.wake()
        self.check(home, day)

    def check(self, home, day):
        shown = facts_in(self.servers[home].posts()[-1])
        # Tam may already have won tomorrow's in Auckland, which shows here from the next edit.
        if shown != self.account.facts(MEMBERS[home], day, horizon=day):
            assert shown == self.account.facts(MEMBERS[home], day, horizon=day + 1)
        self.kinds_seen |= {fact[0] for fact in shown if isinstance(fact, tuple)}

    async def play_a_round(self, home, day):
        for name in MEMBERS[home]:
            if day in DAYS_OFF.get(name, ()):
                continue
            for game in ("Word", "Ladder"):
                is_sure = name in DAYS_OFF and game == "Word"
                is_keen = is_sure or self.random.random() < 0.55
                if is_keen and not self.account.rows([name], [day], game):
                    await self.play(self.players[home, name], name, day, game, is_sure)
        await self.world.catch_up()
        self.check(home, day)

    async def play(self, player, name, day, game, is_sure):
        key, luck = game.lower(), 1 if is_sure else self.random.random()
        solution = daily(key, day).solution
        if luck < 0.1:
            await player.give_up(key)
            return self.account.add(Play(name, day, game, "X/6" if key == "word" else "gave up", 0))
        misses = self.random.randrange(len(WORD_POINTS))
        if luck < 0.25:
            guesses, score, points = MISSES[:1] if key == "word" else solution[:1], None, 0
        elif key == "word":
            guesses = [*MISSES[:misses], *solution]
            score, points = f"{misses + 1}/6", WORD_POINTS[misses]
        else:
            guesses, score, points = [" ".join(solution)], "par", 100
        for guess in guesses:
            await player.guess(key, guess)
        return self.account.add(Play(name, day, game, score, points))


async def test_five_weeks(world):
    weeks = FiveWeeks(world)
    await weeks.set_up()
    for at, event in sorted(weeks.events(), key=lambda timed: timed[0]):
        await world.wait(max(0, at - world.now))
        await event()
    for server in weeks.servers.values():
        days = day_numbers(server)
        assert days == list(range(days[0], days[-1] + 1))
    assert weeks.account.run("Lee").length == len(DAYS)
    assert weeks.account.run("Una") == (3, 27, 3)
    assert weeks.kinds_seen == {
        *("Today", "Playing", "Yesterday", "Points", "Streaks", "🥇", "🥈", "🥉", "🏆"),
        *("Streak milestones", "Longest streak yet", "Personal bests"),
    }
