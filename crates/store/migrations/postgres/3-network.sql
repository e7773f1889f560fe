-- The same tables as SQLite's at version 3, whose migrations explain the columns.
CREATE TABLE games (
    id              TEXT PRIMARY KEY,
    game            TEXT NOT NULL,
    rules           TEXT NOT NULL,
    fen             TEXT,
    white_name      TEXT,
    black_name      TEXT,
    touch_move      BIGINT NOT NULL,
    white_score     BIGINT NOT NULL,
    black_score     BIGINT NOT NULL,
    shared_screen   BIGINT NOT NULL,
    rematch_of      TEXT UNIQUE REFERENCES games (id) DEFERRABLE,
    created_at      BIGINT NOT NULL,
    updated_at      BIGINT NOT NULL,
    current_fen     TEXT NOT NULL,
    outcome         TEXT,
    computer_side   TEXT,
    computer_level  BIGINT,
    practice        BIGINT NOT NULL DEFAULT 0,
    revision        BIGINT NOT NULL DEFAULT 0,
    clock_seconds   BIGINT,
    clock_increment BIGINT,
    deadline        BIGINT,
    white_away      BIGINT NOT NULL DEFAULT 0,
    black_away      BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX unfinished_games ON games (updated_at, id) WHERE outcome IS NULL;
CREATE INDEX finished_games ON games (updated_at, id) WHERE outcome IS NOT NULL;
CREATE INDEX timed_games ON games (deadline)
    WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2;

CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    spent       BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
);

CREATE INDEX seats_by_token ON seats (token_hash);

CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT,
    expires_at BIGINT NOT NULL
);

CREATE INDEX codes_by_game ON codes (game_id);
CREATE INDEX codes_by_age ON codes (expires_at);

-- Each server process, by its listening connection, and the players who are connected to it.
CREATE UNLOGGED TABLE servers (
    pid        INTEGER PRIMARY KEY,
    mark       BIGINT NOT NULL,
    seen_at    TIMESTAMPTZ NOT NULL,
    attendance TEXT NOT NULL
);
