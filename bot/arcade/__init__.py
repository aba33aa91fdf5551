"""The use cases, shared by Discord and the terminal: no Discord and no SQL."""

from bot.arcade.announcements import Announcements
from bot.arcade.calendar import Calendar
from bot.arcade.library import Library
from bot.arcade.play import Play
from bot.arcade.players import Players
from bot.arcade.servers import Servers
from bot.arcade.standings import Standings
from bot.store.database import Database


class Arcade:
    def __init__(self, db: Database, calendar: Calendar, secret: str = "") -> None:
        self.db = db
        self.calendar = calendar
        self.library = Library(db, secret)
        self.play = Play(db, calendar, self.library)
        self.players = Players(db, calendar)
        self.servers = Servers(db, calendar)
        self.standings = Standings(db, calendar)
        self.announcements = Announcements(db, self.standings)
