-- The same tables as SQLite's at version 4, whose migration explains them.
CREATE TABLE learners (
    id          TEXT PRIMARY KEY,
    device_hash TEXT,
    name        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);

CREATE INDEX learners_by_device ON learners (device_hash);

CREATE TABLE progress (
    learner_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    item       TEXT NOT NULL,
    amount     BIGINT NOT NULL,
    PRIMARY KEY (learner_id, kind, item)
);

CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    fen        TEXT NOT NULL,
    moves      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    difficulty BIGINT NOT NULL
);

CREATE INDEX puzzles_by_difficulty ON puzzles (game, difficulty);
