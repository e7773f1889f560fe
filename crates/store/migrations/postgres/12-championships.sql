-- The same tables as SQLite's at version 12, whose migration explains them.
CREATE TABLE championships (
    id             TEXT PRIMARY KEY,
    teacher_id     TEXT NOT NULL REFERENCES teachers (id),
    name           TEXT NOT NULL,
    state          TEXT NOT NULL,
    family_link    TEXT,
    volunteer_link TEXT,
    revision       BIGINT NOT NULL,
    created_at     BIGINT NOT NULL
);

CREATE TABLE entrants (
    id              TEXT PRIMARY KEY,
    championship_id TEXT NOT NULL REFERENCES championships (id),
    number          BIGINT NOT NULL,
    pupil_id        TEXT REFERENCES pupils (id),
    name            TEXT,
    birth_year      BIGINT,
    sex             TEXT,
    entry           TEXT NOT NULL,
    UNIQUE (championship_id, number)
);

CREATE INDEX entrants_by_pupil ON entrants (pupil_id) WHERE pupil_id IS NOT NULL;
