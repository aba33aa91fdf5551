"""Where a player's typed guesses are aimed, and any guess that is held for a question."""

from bot.records.boards import PuzzleId
from bot.store.database import Database, Statement


def aim(player: int, puzzle_id: PuzzleId) -> Statement:
    sql = """INSERT INTO player_games (player, game, target_kind, target_number)
             VALUES ($1, $2, $3, $4) ON CONFLICT (player, game) DO UPDATE
             SET target_kind = excluded.target_kind, target_number = excluded.target_number"""
    return Statement(sql, (player, *puzzle_id))


async def aim_at_today(db: Database, player: int, today: int) -> None:
    """In every game. It looks first, as there is seldom anything to write."""
    elsewhere = "player = $1 AND (target_kind <> 'daily' OR target_number <> $2)"
    if await db.lookup(f"SELECT 1 FROM player_games WHERE {elsewhere}", player, today):
        sql = f"UPDATE player_games SET target_kind = NULL, target_number = NULL WHERE {elsewhere}"
        await db.commit(Statement(sql, (player, today)))


async def hold(db: Database, player: int, game: str, guess: str, held_id: int) -> None:
    sql = """INSERT INTO player_games (player, game, held_guess, held_id) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, game) DO UPDATE
             SET held_guess = excluded.held_guess, held_id = excluded.held_id"""
    await db.commit(Statement(sql, (player, game, guess, held_id)))


async def take_held(db: Database, player: int, game: str, held_id: int) -> str | None:
    """A held guess, once only."""
    this, args = "player = $1 AND game = $2 AND held_id = $3", (player, game, held_id)
    rows = await db.lookup(f"SELECT held_guess FROM player_games WHERE {this}", *args)
    forget = f"UPDATE player_games SET held_guess = NULL, held_id = NULL WHERE {this}"
    if rows and await db.commit(Statement(forget, args, guard=True)):
        return str(rows[0][0])
    return None
