-- The same changes as SQLite's at version 13, whose migration explains them.
ALTER TABLE games ADD COLUMN review TEXT;

CREATE INDEX unreviewed_games ON games (updated_at)
    WHERE review IS NULL AND outcome IS NOT NULL AND first_game = 0
        AND coalesce(white_pupil, '') <> coalesce(black_pupil, '');

CREATE TABLE score_sheets (
    pupil_id   TEXT NOT NULL REFERENCES pupils (id),
    id         TEXT NOT NULL,
    game       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    side       TEXT NOT NULL,
    record     TEXT NOT NULL,
    review     TEXT,
    played_at  BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (pupil_id, id)
);

CREATE INDEX unreviewed_sheets ON score_sheets (created_at) WHERE review IS NULL;

CREATE TABLE puzzle_corrections (
    game      TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    tries     BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (game, puzzle_id)
);
