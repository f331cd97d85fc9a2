-- Save format 3, which `PRAGMA user_version` holds. docs/saving.md describes the values.
-- A seat is a player's id or a level's keyword, so those columns have no type.

-- Those who have a name. Any other id is a guest's, and 0 stands for a deleted player.
CREATE TABLE players (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE TABLE games (
    sequence    INTEGER PRIMARY KEY,  -- rises with every change, whatever the clock says
    id          INTEGER NOT NULL UNIQUE,
    revision    INTEGER NOT NULL UNIQUE,
    list        TEXT,                 -- unfinished or finished; null for an empty board
    date        TEXT,
    mode        TEXT NOT NULL,
    x           NOT NULL,
    o           NOT NULL,
    first       TEXT NOT NULL,
    starter     TEXT NOT NULL,
    moves       TEXT NOT NULL,
    undone      TEXT NOT NULL,
    given       INTEGER NOT NULL,
    is_practice INTEGER NOT NULL,
    best_of     INTEGER,              -- its match, as it stood before this game
    x_wins      INTEGER,
    o_wins      INTEGER,
    ending      TEXT,                 -- board, resigned or time
    winner      TEXT,
    remote      TEXT,                 -- in an online game, the friend's mark
    link        TEXT,                 -- JSON, with the code; it passes on to a rematch
    is_matched  INTEGER NOT NULL DEFAULT 0,  -- Match my level
    rated       TEXT,                 -- abandoned, helped, or an undone result: x, o or draw
    clock       TEXT,                 -- as --clock takes it
    x_time      INTEGER,              -- the nanoseconds that are left
    o_time      INTEGER,
    variations  TEXT                  -- a move list on each line
);
CREATE INDEX games_by_list ON games (list);

-- Scores, totals, streaks and ratings are counted from these rows, in order. Every start reads them
-- all, so what many of them have in common is in a table of its own.
CREATE TABLE results (
    sequence INTEGER PRIMARY KEY,
    kind     INTEGER NOT NULL,        -- an id in result_kinds
    game     INTEGER UNIQUE,          -- it may since have been deleted
    day      INTEGER                  -- 1 is the first of January in the year 1
);

CREATE TABLE result_kinds (
    id            INTEGER PRIMARY KEY,
    entry         TEXT NOT NULL,      -- game, opening (an older save's score) or reset
    mode          TEXT,               -- null in a reset of all scores
    x,
    o,
    x_wins        INTEGER NOT NULL DEFAULT 0,  -- all three are 0 if only a rating counts the game
    o_wins        INTEGER NOT NULL DEFAULT 0,
    draws         INTEGER NOT NULL DEFAULT 0,
    is_from_start INTEGER NOT NULL DEFAULT 0,
    rated         TEXT,               -- what a rating counts: x, o or draw
    starter       TEXT
);

-- An older save's totals, from which counting goes on.
CREATE TABLE opening_totals (
    player      INTEGER PRIMARY KEY,
    games       INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_beaten TEXT,
    run_mode    TEXT,
    run_level   TEXT,
    run_wins    INTEGER
);

CREATE TABLE learning (
    sequence INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL,
    kind     TEXT NOT NULL,           -- done, offered, course, today, daily, mistake, examined or review
    value    TEXT NOT NULL,
    UNIQUE (player, kind, value) ON CONFLICT REPLACE
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY ON CONFLICT REPLACE,
    value TEXT NOT NULL
);

-- One row: where the next start goes on from.
CREATE TABLE bookmark (
    board    INTEGER,
    way_back INTEGER,
    player   INTEGER NOT NULL,
    friend   INTEGER NOT NULL
);
INSERT INTO bookmark VALUES (NULL, NULL, 1, 2);

-- The files of an older format that were read whole, and so may be removed if still the same.
CREATE TABLE imported (
    fingerprint TEXT NOT NULL
);
