PRAGMA user_version = 13;

-- JSON: the mistakes of a pupil's finished game. It is null until the game has been reviewed.
ALTER TABLE games ADD COLUMN review TEXT;

CREATE INDEX unreviewed_games ON games (updated_at)
    WHERE review IS NULL AND outcome IS NOT NULL AND first_game = 0
        AND coalesce(white_pupil, '') <> coalesce(black_pupil, '');

-- A game on a wooden board, once for each pupil who played it. `record` is PGN or PDN, with no names or comments.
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

-- What the school's first tries have added to a puzzle's difficulty.
CREATE TABLE puzzle_corrections (
    game      TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    tries     BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (game, puzzle_id)
);
