PRAGMA user_version = 4;

-- A name on a device. Whoever has picked none has progress, and no row here.
CREATE TABLE learners (
    id          TEXT PRIMARY KEY,
    device_hash TEXT,
    name        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);

CREATE INDEX learners_by_device ON learners (device_hash);

-- kind      item              amount
-- exercise  dama/huffing/2    1, once it is done
-- fault     dama-9            how often that clause was broken
-- puzzle    dama/0123456789   1 if the first try solved it, else 0
-- rating    dama              the sum of its changes
CREATE TABLE progress (
    learner_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    item       TEXT NOT NULL,
    amount     BIGINT NOT NULL,
    PRIMARY KEY (learner_id, kind, item)
);

-- Those that a teacher has imported. The program's own are not here.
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
