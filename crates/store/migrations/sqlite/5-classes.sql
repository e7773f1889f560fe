PRAGMA user_version = 5;

-- `login` is the name in small letters. There is no password between a reset and its link's use.
CREATE TABLE teachers (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login         TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
);

-- A pass is a `session`, or a one-time link: `first`, `invitation` or `reset`.
CREATE TABLE passes (
    token_hash TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    teacher_id TEXT REFERENCES teachers (id),
    expires_at BIGINT NOT NULL
);

CREATE TABLE classes (
    id         TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    name       TEXT NOT NULL,
    code       TEXT NOT NULL UNIQUE
);

CREATE INDEX classes_by_teacher ON classes (teacher_id);

-- A pupil's id is their `learner_id` in `progress`, and stands for a token's hash in `seats`.
CREATE TABLE pupils (
    id          TEXT PRIMARY KEY,
    class_id    TEXT NOT NULL REFERENCES classes (id),
    name        TEXT NOT NULL,
    device_hash TEXT,
    seen_at     BIGINT NOT NULL DEFAULT 0,
    locked      BIGINT NOT NULL DEFAULT 0,
    UNIQUE (class_id, name)
);

CREATE INDEX pupils_by_device ON pupils (device_hash);

-- `terms` and `state` are JSON. The state names pupils and games only by their ids.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    class_id   TEXT NOT NULL REFERENCES classes (id),
    name       TEXT NOT NULL,
    terms      TEXT NOT NULL,
    on_screens BIGINT NOT NULL,
    state      TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE INDEX tournaments_by_class ON tournaments (class_id);

-- Only a game that a teacher has paired has a class. It has a board while it is on the wall, and
-- leg 1 if it is the second of a match.
ALTER TABLE games ADD COLUMN class_id TEXT;
ALTER TABLE games ADD COLUMN tournament_id TEXT;
ALTER TABLE games ADD COLUMN board BIGINT;
ALTER TABLE games ADD COLUMN leg BIGINT NOT NULL DEFAULT 0;
-- Whether a teacher has paused it. A teacher's decision is a "ruling" among its events.
ALTER TABLE games ADD COLUMN held BIGINT NOT NULL DEFAULT 0;

CREATE INDEX games_by_class ON games (class_id) WHERE class_id IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;

-- `open-until` is the moment until which a start opens the server to the local network.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
