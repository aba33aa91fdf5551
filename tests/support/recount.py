"""A naive account of who played what, kept beside the bot, and a reader of the figures in a post.

Both give a post as a dictionary of facts. Neither uses any of the bot's code.
"""

import re
from datetime import date, timedelta
from typing import NamedTuple

from tests.support.posting import words

FIRST_DATE = date(2024, 1, 1)
EMOJI = {"Word": "🔤", "Ladder": "🪜"}


class Play(NamedTuple):
    name: str
    day: int
    game: str
    score: str | None  # None while unfinished.
    points: int  # Only wins have any.


class Run(NamedTuple):
    length: int = 0
    earlier_best: int = 0
    freezes_spent: int = 0


class Account:
    def __init__(self):
        self.plays, self.feats = [], []
        self.excused = set()  # Names and days.

    def rows(self, names, days, game=None):
        return [
            play
            for play in self.plays
            if play.name in names and play.day in days and game in (None, play.game)
        ]

    def win_days(self, *names):
        return {play.day for play in self.plays if play.name in names and play.points}

    def run(self, name, today=None, horizon=9999):
        """As of today, or else of the last win, by the wins up to the horizon."""
        wins = {day for day in self.win_days(name) if day <= horizon}
        length = best = freezes = spent = 0
        for day in range(min(wins, default=9999), max(today or 0, max(wins, default=0) + 1)):
            if day in wins:
                length += 1
                freezes = min(2, freezes + (length % 7 == 0))
            elif (name, day) in self.excused:
                continue
            elif freezes:
                freezes, spent = freezes - 1, spent + 1
            else:
                length, best = 0, max(best, length)
        return Run(length, best, spent)

    def add(self, play):
        before = self.run(play.name).length
        best = max(each.points for each in [play._replace(points=0), *self._like(play)])
        self.plays.append(play)
        run = self.run(play.name)
        reached = [days for days in (7, 30) if before < days <= run.length]
        if reached:
            self.feats.append((play, "Streak milestones", f"{reached[-1]} days"))
        elif before < run.length == run.earlier_best + 1 > 3:
            self.feats.append((play, "Longest streak yet", f"{run.length} days"))
        if 0 < best < play.points:
            self.feats.append((play, "Personal bests", EMOJI[play.game]))

    def _like(self, play):
        return self.rows([play.name], range(9999), play.game)

    def points(self, names, days):
        finished = [play for play in self.rows(names, days) if play.score]
        return {
            name: sum(play.points for play in finished if play.name == name)
            for name in {play.name for play in finished}
        }

    def _day(self, section, names, day):
        plays, facts = self.rows(names, [day]), {}
        if plays:
            winners = {play.name for play in plays if play.points}
            facts[section] = (len({play.name for play in plays}), len(winners))
        for play in plays:
            top = max(each.points for each in plays if each.game == play.game)
            if play.score:
                facts[section, play.game, play.name] = (play.score, 0 < play.points == top)
            elif section == "Today":
                facts["Playing", play.name] = True
        return facts

    def _honours(self, names, day):
        when, facts = FIRST_DATE + timedelta(day), {}
        if when.weekday() == 0:
            week = self.points(names, range(day - 7, day))
            for name, points in week.items():
                if points:
                    facts["🥇🥈🥉"[sum(each > points for each in week.values())], name] = points
        if when.day == 1:
            month = self.points(names, range(day - (when - timedelta(1)).day, day))
            facts |= {("🏆", name): n for name, n in month.items() if n == max(month.values())}
        return facts

    def _server_streak(self, names, day):
        wins, length = self.win_days(*names), 0
        day -= day not in wins
        while day in wins or (names[0], day) in self.excused:
            length, day = length + (day in wins), day - 1
        return length

    def facts(self, names, day, horizon):
        facts = {"day": day} | self._day("Today", names, day)
        facts |= self._day("Yesterday", names, day - 1) | self._honours(names, day)
        if len({play.game for play in self.rows(names, [day - 1]) if play.score}) > 1:
            facts |= {("Points", name): str(n) for name, n in self.points(names, [day - 1]).items()}
        for play, title, what in self.feats:
            if play.name in names and play.day == day - 1:
                facts[title, play.name] = what
        for name in names:
            if length := self.run(name, day, horizon).length:
                facts["Streaks", name] = str(length)
        if length := self._server_streak(names, day):
            facts["Server streak"] = length
        return facts


def facts_in(post):
    """Fails on a line that it doesn't know, so that no figure goes unchecked."""
    heading, _, _, *lines = words(post).splitlines()
    facts, section = {"day": int(re.search(r"#(\d+)", heading)[1])}, None
    for line in lines:
        if found := re.fullmatch(r"(Today|Yesterday) (\d+) played, (\d+) solved", line):
            section = found[1]
            facts[section] = (int(found[2]), int(found[3]))
        elif found := re.fullmatch(r". (Word|Ladder): (.*)", line):
            for group in found[2].split(" · "):
                crown, names, score = re.fullmatch(r"(👑 )?((?:\w+, )*\w+) (.+)", group).groups()
                for name in names.split(", "):
                    facts[section, found[1], name] = (score, bool(crown))
        elif found := re.fullmatch(r"⏳ Playing: (.*)", line):
            facts |= {("Playing", name): True for name in found[1].split(", ")}
        elif found := re.fullmatch(r"([🥇🥈🥉🏆]) (.*) · ([\d,]+) points", line):
            points = int(found[3].replace(",", ""))
            facts |= {(found[1], name): points for name in found[2].split(", ")}
        elif found := re.fullmatch(r"📅 Server streak: (\d+) days? with a win", line):
            facts["Server streak"] = int(found[1])
        elif found := re.fullmatch(r"[🎯🏅📈⭐🔥] ([\w ]+): (.*)", line):
            for item in found[2].split(", "):
                name, _, what = item.partition(" ")
                facts[found[1], name] = what
        else:
            assert re.fullmatch("Last week's podium|February's champions?|Results appear.*", line)
    return facts
