-- The same tables as SQLite's at version 5, whose migration explains them.
CREATE TABLE teachers (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login         TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
);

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

ALTER TABLE games ADD COLUMN class_id TEXT;
ALTER TABLE games ADD COLUMN tournament_id TEXT;
ALTER TABLE games ADD COLUMN board BIGINT;
ALTER TABLE games ADD COLUMN leg BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN held BIGINT NOT NULL DEFAULT 0;

CREATE INDEX games_by_class ON games (class_id) WHERE class_id IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
