PRAGMA user_version = 3;

-- Every write to a game names the revision that it follows: of two writers, one changes nothing.
ALTER TABLE games ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- Both are seconds, and null in a game without a clock.
ALTER TABLE games ADD COLUMN clock_seconds BIGINT;
ALTER TABLE games ADD COLUMN clock_increment BIGINT;
-- When the running clock shows zero. None runs while a player is away since an outage.
ALTER TABLE games ADD COLUMN deadline BIGINT;
ALTER TABLE games ADD COLUMN white_away BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_away BIGINT NOT NULL DEFAULT 0;
-- The milliseconds charged to the running clock since the event before.
ALTER TABLE events ADD COLUMN spent BIGINT NOT NULL DEFAULT 0;

CREATE INDEX timed_games ON games (deadline)
    WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2;

-- A code leads to a table or, with a side, hands over that seat. A seat's is stored as its hash.
CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT,
    expires_at BIGINT NOT NULL
);

CREATE INDEX codes_by_game ON codes (game_id);
CREATE INDEX codes_by_age ON codes (expires_at);
