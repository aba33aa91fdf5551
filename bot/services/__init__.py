"""The use cases, shared by Discord and the terminal: no Discord and no SQL."""

from zoneinfo import ZoneInfo

from bot.services.announcements import Announcements
from bot.services.calendars import Calendars
from bot.services.cards import Cards
from bot.services.duels import Duels
from bot.services.library import Library
from bot.services.matches import Matches
from bot.services.membership import Membership
from bot.services.personal_data import PersonalData
from bot.services.play import Play
from bot.services.player_hash import PlayerHash
from bot.services.players import Players
from bot.services.posts import Posts
from bot.services.reminders import Reminders
from bot.services.servers import Servers
from bot.services.shards import ShardAgreements
from bot.services.shared_boards import SharedBoards
from bot.services.sharing import Sharing
from bot.services.standings import Standings
from bot.services.streaks import Streaks
from bot.services.typed_guesses import TypedGuesses
from bot.services.upkeep import Upkeep
from bot.services.uptime import Uptime
from bot.store.database import Database


class Services:
    def __init__(self, db: Database, zone: ZoneInfo, secret: str = "") -> None:
        """`zone` is the host's, for servers that haven't chosen one."""
        self.db = db
        self._hash = PlayerHash(db)
        self.library = Library(db, secret)
        self.streaks = Streaks(db)
        self.calendars = Calendars(db, zone, self.streaks)
        self.play = Play(db, self.library, self._hash)
        self.typed_guesses = TypedGuesses(db, self.play)
        self.players = Players(db)
        self.personal_data = PersonalData(db, self._hash)
        self.reminders = Reminders(db, self.calendars)
        self.sharing = Sharing(db, self.play)
        self.servers = Servers(db, self.calendars)
        self.membership = Membership(db)
        self.standings = Standings(db, self.membership)
        self.cards = Cards(db)
        self.matches = Matches(db)
        self.duels = Duels(db, self.library, self.matches, self.play)
        self.shared_boards = SharedBoards(db, self.library, self.matches)
        self.posts = Posts(db, self.standings, self.membership)
        self.announcements = Announcements(db, self.calendars, self.shared_boards)
        self.uptime = Uptime(db, self.calendars, self.streaks)
        self.upkeep = Upkeep(db, self.calendars)
        self.shards = ShardAgreements(db)

    async def start(self, now: float) -> None:
        """Read what every request needs, and finish what an upgrade or a crash left to do."""
        await self._hash.load_key()
        await self.calendars.adopt_host_zone(now)
        await self.streaks.refresh()
