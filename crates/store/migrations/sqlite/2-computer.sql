PRAGMA user_version = 2;

-- The computer's side and level are null in a game between people. It has no row in `seats`.
ALTER TABLE games ADD COLUMN computer_side TEXT;
ALTER TABLE games ADD COLUMN computer_level BIGINT;
-- Only a practice game has "take-back" events.
ALTER TABLE games ADD COLUMN practice BIGINT NOT NULL DEFAULT 0;
