"""The use cases, shared by Discord and the terminal: no Discord and no SQL."""

from bot.services.announcements import Announcements
from bot.services.calendar import Calendar
from bot.services.library import Library
from bot.services.play import Play
from bot.services.players import Players
from bot.services.servers import Servers
from bot.services.standings import Standings
from bot.store.database import Database


class Services:
    def __init__(self, db: Database, calendar: Calendar, secret: str = "") -> None:
        self.db = db
        self.calendar = calendar
        self.library = Library(db, secret)
        self.play = Play(db, calendar, self.library)
        self.players = Players(db, calendar)
        self.servers = Servers(db, calendar)
        self.standings = Standings(db, calendar)
        self.announcements = Announcements(db, self.standings)
