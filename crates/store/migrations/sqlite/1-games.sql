-- "Tabu", so that another program's database is never taken for ours.
PRAGMA application_id = 1415668341;
PRAGMA user_version = 1;

-- Times are milliseconds since 1970, scores are half points, and flags are 0 or 1.
CREATE TABLE games (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    rules         TEXT NOT NULL,
    fen           TEXT,
    white_name    TEXT,
    black_name    TEXT,
    touch_move    BIGINT NOT NULL,
    white_score   BIGINT NOT NULL,
    black_score   BIGINT NOT NULL,
    shared_screen BIGINT NOT NULL,
    rematch_of    TEXT UNIQUE REFERENCES games (id),
    created_at    BIGINT NOT NULL,
    -- What the events add up to, so that a list needs no replay.
    updated_at    BIGINT NOT NULL,
    current_fen   TEXT NOT NULL,
    outcome       TEXT
);

CREATE INDEX unfinished_games ON games (updated_at, id) WHERE outcome IS NULL;
CREATE INDEX finished_games ON games (updated_at, id) WHERE outcome IS NOT NULL;

-- The primary key orders a game's events: of two writers, one fails.
CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
) WITHOUT ROWID;

CREATE INDEX seats_by_token ON seats (token_hash);
