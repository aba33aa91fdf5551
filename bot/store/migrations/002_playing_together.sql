-- A server's own day, freezes, the live post, and matches.
-- A merit ranks results by points and then by time, as `merit` in bot/records/standings.py does.

-- The host's calendar was a JSON list: the zone, the floor and the excused days.
CREATE TABLE excused_days (
    player BIGINT NOT NULL, -- Or a server, for its own streak, or -1 for everyone.
    day INTEGER NOT NULL,
    cause TEXT NOT NULL, -- host, outage or zone.
    PRIMARY KEY (player, day)
) WITHOUT ROWID;
WITH RECURSIVE days (day) AS (SELECT 0 UNION ALL SELECT day + 1 FROM days WHERE day < 9999)
INSERT INTO excused_days (player, day, cause)
SELECT -1, day, 'zone' FROM days CROSS JOIN (SELECT value FROM meta WHERE name = 'calendar') AS old
WHERE REPLACE(REPLACE(REPLACE(json_extract(value, '$[2]'), ' ', ''), '[', ','), ']', ',')
      LIKE '%,' || day || ',%';
UPDATE meta
SET value = '{"zone":"' || json_extract(value, '$[0]') || '","floor":'
            || json_extract(value, '$[1]') || '}'
WHERE name = 'calendar';

-- When each shard was last connected, and the gaps found in that.
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL) WITHOUT ROWID;

-- A puzzle's kind is daily, practice or private. A practice board had a number below zero.
CREATE TABLE new_puzzles (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (kind, number, game)
);
INSERT INTO new_puzzles (kind, number, game, body)
SELECT CASE WHEN number < 0 THEN 'practice' ELSE 'daily' END, ABS(number), game, body FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;

-- The finished daily attempts that count. Streaks, totals and scoreboards are summaries of these.
CREATE TABLE new_results (
    player BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    band INTEGER NOT NULL,
    hints INTEGER NOT NULL DEFAULT 0,
    seconds INTEGER NOT NULL,
    figures TEXT NOT NULL, -- JSON. Format 1 had only words.
    merit INTEGER NOT NULL,
    milestone INTEGER NOT NULL DEFAULT 0,
    record_streak INTEGER NOT NULL DEFAULT 0,
    personal_best INTEGER NOT NULL DEFAULT 0,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (player, day, game)
) WITHOUT ROWID;
INSERT INTO new_results (player, day, game, won, points, band, seconds, figures, merit, finished_at)
SELECT player, day, game, won, points, band, seconds, '{"words":"' || score || '"}',
       (points + 1) * 100000 - 1 - seconds, finished_at
FROM (
    SELECT r.*, CASE
        WHEN r.won = 0 OR r.game NOT IN ('anagrams', 'sudoku') THEN 0
        WHEN r.finished_at - a.opened_at BETWEEN 0 AND 99999 THEN r.finished_at - a.opened_at
        ELSE 99999 END AS seconds
    FROM results r
    LEFT JOIN attempts a ON a.player = r.player AND a.game = r.game AND a.number = r.day
) AS timed;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;

CREATE TABLE new_attempts (
    owner BIGINT NOT NULL, -- A player, or the channel of a shared board.
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    moves TEXT NOT NULL, -- One to a line.
    move_count INTEGER NOT NULL,
    deadline BIGINT, -- 0 if it can't count. NULL, from format 1, is its day's usual one.
    opened_at BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    seconds INTEGER NOT NULL, -- At the board.
    paused INTEGER NOT NULL DEFAULT 0,
    ending TEXT, -- JSON, stored with the last move.
    PRIMARY KEY (owner, kind, number, game)
) WITHOUT ROWID;
-- An ending was [[won, score, points, grid, band], counted, streak].
INSERT INTO new_attempts
    (owner, kind, number, game, mode, moves, move_count, deadline, opened_at, touched_at, seconds,
     ending)
SELECT player, CASE WHEN number < 0 THEN 'practice' ELSE 'daily' END, ABS(number), game, mode,
       moves, move_count, CASE WHEN opened_on <> number THEN 0 END, opened_at, touched_at,
       CASE WHEN touched_at < opened_at THEN 0
            WHEN touched_at - opened_at > 600 * (move_count + 1) THEN 600 * (move_count + 1)
            ELSE touched_at - opened_at END,
       '{"outcome":{"won":' || CASE WHEN ending LIKE '[[true%' THEN 'true' ELSE 'false' END
       || ',"figures":{"words":"' || json_extract(ending, '$[0][1]')
       || '"},"points":' || json_extract(ending, '$[0][2]')
       || ',"grid":"' || REPLACE(json_extract(ending, '$[0][3]'), '
', '\n')
       || '","band":' || json_extract(ending, '$[0][4]')
       || ',"seconds":' || COALESCE((SELECT r.seconds FROM results r WHERE r.player = attempts.player
                                     AND r.day = attempts.number AND r.game = attempts.game), 0)
       || '},"counted":' || CASE WHEN ending LIKE '%],true,%' THEN 'true' ELSE 'false' END
       || ',"streak":' || json_extract(ending, '$[2]') || '}'
FROM attempts;
DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;
-- Not `kind = 'practice'`: SQLite would then plan every query with `kind = ?` afresh each time.
CREATE INDEX attempts_off_the_day ON attempts (number) WHERE kind <> 'daily';

-- Attempts that were erased while their puzzle could still be played, so a replay doesn't count.
CREATE TABLE erased_attempts (
    player_hash TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player_hash, kind, number, game)
) WITHOUT ROWID;

-- What a player has going in one game.
CREATE TABLE player_games (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL DEFAULT '',
    target_kind TEXT, -- The board that typed guesses are aimed at. NULL is today's.
    target_number BIGINT,
    held_guess TEXT, -- It waits for the player to answer a question.
    held_id BIGINT,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
INSERT INTO player_games (player, game, mode, target_kind, target_number)
SELECT player, game, mode,
       CASE WHEN last_board < 0 THEN 'practice' WHEN last_board >= 0 THEN 'daily' END,
       ABS(last_board)
FROM seats;
DROP TABLE seats;

-- A reminder was a number of hours before the day's end, and is now a switch and a clock time.
DROP INDEX players_to_remind;
ALTER TABLE players ADD COLUMN home BIGINT;
ALTER TABLE players ADD COLUMN auto_share INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN remind_hour INTEGER NOT NULL DEFAULT 21;
ALTER TABLE players ADD COLUMN reminder_set_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN reminder_claimed_at BIGINT;
ALTER TABLE players ADD COLUMN dm_channel BIGINT;
ALTER TABLE players ADD COLUMN dms_closed INTEGER NOT NULL DEFAULT 0;
UPDATE players SET remind_hour = 24 - reminder, reminder = 1 WHERE reminder > 0;
CREATE INDEX players_to_remind ON players (player) WHERE reminder = 1;
INSERT INTO players (player)
SELECT DISTINCT player FROM members WHERE player NOT IN (SELECT player FROM players);
UPDATE players SET home = (SELECT MIN(server) FROM members WHERE members.player = players.player);

-- Every streak is marked stale, so that start-up works it out again with freezes.
ALTER TABLE streaks ADD COLUMN freezes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN alive_until INTEGER NOT NULL DEFAULT -1;
ALTER TABLE streaks ADD COLUMN earlier_best INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN best_merit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN stale INTEGER NOT NULL DEFAULT 0;
UPDATE streaks SET alive_until = last_win + 1, stale = 1;
CREATE INDEX streaks_to_refresh ON streaks (player) WHERE stale > 0;

-- One day's points are read from the results.
DELETE FROM totals WHERE period = 'today';

-- Servers that have had a post stay quiet.
ALTER TABLE servers ADD COLUMN zone TEXT;
ALTER TABLE servers ADD COLUMN floor_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN hour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN activity TEXT NOT NULL DEFAULT 'lively';
ALTER TABLE servers ADD COLUMN coop INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET activity = 'quiet'
WHERE channel IS NOT NULL OR server IN (SELECT server FROM announcements);

CREATE TABLE new_announcements (
    server BIGINT NOT NULL,
    day INTEGER NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL, -- sending, posted or refused.
    claimed_at BIGINT NOT NULL,
    thread BIGINT,
    PRIMARY KEY (server, day, channel)
) WITHOUT ROWID;
INSERT INTO new_announcements (server, day, channel, status, claimed_at, thread)
SELECT server, day, channel, status, claimed_at, thread FROM announcements;
DROP TABLE announcements;
ALTER TABLE new_announcements RENAME TO announcements;

-- The last few days of each server's listed members, side by side, so a post reads only them.
CREATE TABLE scoreboards (
    server BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    merit INTEGER, -- NULL while unfinished.
    milestone INTEGER NOT NULL DEFAULT 0,
    record_streak INTEGER NOT NULL DEFAULT 0,
    personal_best INTEGER NOT NULL DEFAULT 0,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (server, day, game, player)
) WITHOUT ROWID;
INSERT INTO scoreboards (server, day, game, player, merit, changed_at)
SELECT m.server, a.number, a.game, a.owner, r.merit, a.touched_at
FROM attempts a
JOIN members m ON m.player = a.owner AND m.hidden = 0
LEFT JOIN results r ON r.player = a.owner AND r.day = a.number AND r.game = a.game
WHERE a.kind = 'daily' AND a.move_count > 0 AND a.deadline IS NULL
  AND a.number >= (SELECT MAX(number) - 3 FROM puzzles WHERE kind = 'daily');

-- How all the bot's players did. A puzzle has several rows, so that finishes seldom wait for one.
CREATE TABLE solve_counts (
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    slot INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (day, game, slot)
) WITHOUT ROWID;
INSERT INTO solve_counts (day, game, slot, finished, solved)
SELECT day, game, 0, COUNT(*), SUM(won) FROM results GROUP BY day, game;

CREATE TABLE shares (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    channel BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX shares_by_player ON shares (player);

-- Public messages that follow stored state. bot/records/cards.py explains the columns.
CREATE TABLE cards (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    day INTEGER NOT NULL,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    message BIGINT,
    token TEXT,
    token_until BIGINT NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    digest TEXT NOT NULL DEFAULT '',
    due_at BIGINT NOT NULL DEFAULT 0,
    claimed_at BIGINT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (kind, subject, day, channel)
) WITHOUT ROWID;
CREATE INDEX cards_by_server ON cards (server, day);
CREATE INDEX cards_with_tokens ON cards (token_until) WHERE token IS NOT NULL;
CREATE INDEX cards_owed ON cards (due_at) WHERE state = 'live' AND version <> shown;

-- Duels, set words and shared boards. bot/records/matches.py explains the columns.
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    starter BIGINT,
    closes_at BIGINT NOT NULL,
    level TEXT NOT NULL,
    mode TEXT NOT NULL,
    seats INTEGER NOT NULL,
    by_invitation INTEGER NOT NULL,
    day INTEGER,
    text_board INTEGER NOT NULL,
    rematch_of BIGINT,
    ended_at BIGINT
) WITHOUT ROWID;
CREATE INDEX matches_to_close ON matches (closes_at) WHERE ended_at IS NULL;
CREATE INDEX matches_by_starter ON matches (starter, closes_at);
CREATE UNIQUE INDEX one_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE UNIQUE INDEX one_shared_board_a_day ON matches (server, day) WHERE day IS NOT NULL;
CREATE UNIQUE INDEX one_shared_board_a_channel ON matches (channel)
    WHERE kind = 'shared' AND day IS NULL AND ended_at IS NULL;

CREATE TABLE entrants (
    match_id BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    named_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, player)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- Who made each move on a shared board.
CREATE TABLE move_authors (
    match_id BIGINT NOT NULL,
    move_number INTEGER NOT NULL,
    player BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, move_number)
) WITHOUT ROWID;
