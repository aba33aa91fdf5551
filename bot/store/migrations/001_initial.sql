-- Times are Unix seconds, days are puzzle numbers, and flags are 0 or 1. A game of '*' is all games.
-- WITHOUT ROWID keeps a player's rows together in SQLite, and is left out for PostgreSQL.

CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO meta VALUES ('version', '0');

CREATE TABLE puzzles (
    game TEXT NOT NULL,
    number BIGINT NOT NULL, -- The day, or below zero for a practice board.
    body TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE players (
    player BIGINT PRIMARY KEY,
    contrast INTEGER NOT NULL DEFAULT 0,
    text_boards INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0,
    reminder INTEGER NOT NULL DEFAULT 0, -- Hours before the day ends, or 0 for none.
    reminded_on INTEGER NOT NULL DEFAULT -1
) WITHOUT ROWID;
CREATE INDEX players_to_remind ON players (reminded_on, reminder) WHERE reminder > 0;

-- What a player has going in one game.
CREATE TABLE seats (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL DEFAULT '',
    last_board BIGINT,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE TABLE attempts (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    mode TEXT NOT NULL,
    moves TEXT NOT NULL, -- One to a line.
    move_count INTEGER NOT NULL,
    opened_on INTEGER NOT NULL,
    opened_at BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    ending TEXT, -- JSON, stored with the last move.
    PRIMARY KEY (player, game, number)
) WITHOUT ROWID;

-- The finished attempts that count. Streaks and totals are summaries of these.
CREATE TABLE results (
    player BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    band INTEGER NOT NULL,
    score TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (player, day, game)
) WITHOUT ROWID;

CREATE TABLE streaks (
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    length INTEGER NOT NULL,
    best INTEGER NOT NULL,
    last_win INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX streaks_by_player ON streaks (player);

CREATE TABLE totals (
    player BIGINT NOT NULL,
    period TEXT NOT NULL, -- today, week, month or all.
    first_day INTEGER NOT NULL,
    game TEXT NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, period, first_day, game)
) WITHOUT ROWID;

CREATE TABLE servers (
    server BIGINT PRIMARY KEY,
    channel BIGINT,
    role BIGINT,
    thread INTEGER NOT NULL DEFAULT 0,
    muted_games TEXT NOT NULL DEFAULT '', -- Those left out, so that a new game is announced.
    left_on INTEGER
) WITHOUT ROWID;

-- Who is on which server's boards. `hidden` repeats the player's setting, to save rankings a join.
CREATE TABLE members (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE server_wins (
    server BIGINT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;

CREATE TABLE announcements (
    server BIGINT NOT NULL,
    day INTEGER NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL, -- sending, posted or refused.
    claimed_at BIGINT NOT NULL,
    thread BIGINT,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
