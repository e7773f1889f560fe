PRAGMA user_version = 12;

-- `state` is JSON, and names entrants only by their numbers. A link is null while it is closed.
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

-- A pupil has `pupil_id`, and a guest has `name`. An erasure sets both to null, with `birth_year` and `sex`, and is
-- noted in `erasures` with the kind `entrant`. `entry` is JSON.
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
