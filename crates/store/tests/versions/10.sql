-- A database of format version 10: Ana has moved from 5A to 5B, where Bia is.
PRAGMA application_id = 1415668341;
PRAGMA user_version = 10;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'games','2026-12-31 07:57:05',1,X'4983b10718b53e2357eec6a08d1c6a60794e9d3372d085849a1ba9d69bf0ab3d8696a3869f39766c211dc1337e766854',4833772);
INSERT INTO _sqlx_migrations VALUES(2,'computer','2026-12-31 07:57:05',1,X'08bc424a50b7b8c1fa53faf198b29671c95a3c4a1053121f170c974156ac7c382b5504b88a8fa08ffad8e7c2334371f7',3988723);
INSERT INTO _sqlx_migrations VALUES(3,'network','2026-12-31 07:57:05',1,X'b2cad42511edee09f3dfb487e3ad59c5a9f9c786a982b2d01daaf41f2a6436aea3939cfc0a3d27a177ee7b0611877582',3996967);
INSERT INTO _sqlx_migrations VALUES(4,'learning','2026-12-31 07:57:05',1,X'478919fd69f0d4de13afec063535cd8e35ac17a434214dbe302ff6bee3650a3d7f9478ef90bd83e7a1e61887b0100052',4162615);
INSERT INTO _sqlx_migrations VALUES(5,'classes','2026-12-31 07:57:05',1,X'6dda84f128ecf6cd145b99e64a69e32e1fa2d0987c4ba34ea46aa53ef569b913784a111d7415c80883f51deef05fce7a',10069124);
INSERT INTO _sqlx_migrations VALUES(6,'walls','2026-12-31 07:57:05',1,X'51cef297247434386468c93205eda34bb744db567af2f6cbfc212b4d2830aef1f85ff96391ea40a2ec5e8eda32f5a8f8',7967135);
INSERT INTO _sqlx_migrations VALUES(7,'house rules','2026-12-31 07:57:05',1,X'b43d8ca1fb3e4952470c6fd143fb09e0524bd185b6cc56df175423025c251fec867cccf015fb927e75dedbc8f0e44461',7984391);
INSERT INTO _sqlx_migrations VALUES(8,'course','2026-12-31 07:57:05',1,X'525d9ea2486b19cca462a60fb7976d46629328831e6462f7440dad1030fda3a66513f5d38297a7d2f18c2acb3207b6fa',4006010);
INSERT INTO _sqlx_migrations VALUES(9,'lab','2026-12-31 07:57:05',1,X'5e093613d2090670f83d726a6c6ba2319860bbbbfc9bfa0c672afc9cf44dfe6a56d485dcd09e94e7198edc00ec2cb102',3935406);
INSERT INTO _sqlx_migrations VALUES(10,'school','2026-12-31 07:57:05',1,X'1f45cd8a79e6f4b7fe2f044d86e9cf96142e8e4a15521bff1ae99daacc206af270a7887c6aad755a4969ade80cb30132',7988236);
CREATE TABLE games (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    rules         TEXT NOT NULL,
    fen           TEXT,
    white_name    TEXT,
    black_name    TEXT,
    touch_move    BIGINT NOT NULL,
    white_score   BIGINT NOT NULL,
    black_score   BIGINT NOT NULL,
    shared_screen BIGINT NOT NULL,
    rematch_of    TEXT UNIQUE REFERENCES games (id),
    created_at    BIGINT NOT NULL,
    -- What the events add up to, so that a list needs no replay.
    updated_at    BIGINT NOT NULL,
    current_fen   TEXT NOT NULL,
    outcome       TEXT
, computer_side TEXT, computer_level BIGINT, practice BIGINT NOT NULL DEFAULT 0, revision BIGINT NOT NULL DEFAULT 0, clock_seconds BIGINT, clock_increment BIGINT, deadline BIGINT, white_away BIGINT NOT NULL DEFAULT 0, black_away BIGINT NOT NULL DEFAULT 0, class_id TEXT, tournament_id TEXT, board BIGINT, leg BIGINT NOT NULL DEFAULT 0, held BIGINT NOT NULL DEFAULT 0, white_pupil TEXT, black_pupil TEXT, rules_name TEXT, first_game BIGINT NOT NULL DEFAULT 0, simul BIGINT NOT NULL DEFAULT 0);
CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL, spent BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
) WITHOUT ROWID;
CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT,
    expires_at BIGINT NOT NULL
);
CREATE TABLE learners (
    id          TEXT PRIMARY KEY,
    device_hash TEXT,
    name        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);
CREATE TABLE progress (
    learner_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    item       TEXT NOT NULL,
    amount     BIGINT NOT NULL, earned_at BIGINT NOT NULL DEFAULT 0,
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
CREATE TABLE teachers (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login         TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
, rules TEXT, rules_name TEXT, recovery_hash TEXT);
INSERT INTO teachers VALUES('7d01c902aeb5186ee426','Rosa','rosa','$argon2id$v=19$m=19456,t=2,p=1$9KdTZtAnm/XpMXnYI0zeDA$7c7HztgCLTrZFIDpYnLNSBw0bVsyXebwRbe5N6sOzjk',1798703826220,NULL,NULL,NULL);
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
, revision BIGINT NOT NULL DEFAULT 0, name_key TEXT, rules TEXT, rules_name TEXT, archived_at BIGINT, is_sample BIGINT NOT NULL DEFAULT 0);
INSERT INTO classes VALUES('72813f22b9af215b5d5e','7d01c902aeb5186ee426','5A','21653851',2,'5a',NULL,NULL,NULL,0);
INSERT INTO classes VALUES('aa8e0f131c6132065498','7d01c902aeb5186ee426','5B','78837092',2,'5b',NULL,NULL,NULL,0);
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
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
CREATE TABLE material (
    id         TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    item       TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE TABLE class_courses (
    class_id TEXT PRIMARY KEY REFERENCES classes (id),
    progress TEXT NOT NULL,
    plan     TEXT NOT NULL,
    slide    BIGINT NOT NULL,
    step     BIGINT NOT NULL
);
CREATE TABLE class_days (
    class_id TEXT NOT NULL REFERENCES classes (id),
    day      TEXT NOT NULL,
    state    TEXT NOT NULL,
    PRIMARY KEY (class_id, day)
);
CREATE TABLE class_sessions (
    class_id  TEXT PRIMARY KEY REFERENCES classes (id),
    state     TEXT NOT NULL,
    open_poll TEXT
);
CREATE TABLE answers (
    class_id TEXT NOT NULL REFERENCES classes (id),
    poll_id  TEXT NOT NULL,
    pupil_id TEXT NOT NULL REFERENCES pupils (id),
    answer   TEXT NOT NULL,
    PRIMARY KEY (class_id, poll_id, pupil_id)
);
CREATE TABLE tasks (
    id         TEXT PRIMARY KEY,
    class_id   TEXT NOT NULL REFERENCES classes (id),
    state      TEXT NOT NULL,
    closed     BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE TABLE task_work (
    task_id  TEXT NOT NULL REFERENCES tasks (id),
    pupil_id TEXT NOT NULL REFERENCES pupils (id),
    item     BIGINT NOT NULL,
    work     TEXT NOT NULL,
    PRIMARY KEY (task_id, pupil_id, item)
);
CREATE TABLE pupils (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    device_hash  TEXT,
    signed_in_to TEXT,
    seen_at      BIGINT NOT NULL DEFAULT 0,
    doing        TEXT
);
INSERT INTO pupils VALUES('1a2965ed49b5e8404a11','Ana',NULL,NULL,0,NULL);
INSERT INTO pupils VALUES('5ea9fd0ccc5fc4947714','Bia',NULL,NULL,0,NULL);
CREATE TABLE enrolments (
    class_id  TEXT NOT NULL REFERENCES classes (id),
    pupil_id  TEXT NOT NULL REFERENCES pupils (id),
    locked    BIGINT NOT NULL DEFAULT 0,
    joined_at BIGINT NOT NULL,
    left_at   BIGINT,
    PRIMARY KEY (class_id, pupil_id)
);
INSERT INTO enrolments VALUES('72813f22b9af215b5d5e','1a2965ed49b5e8404a11',0,1798703830907,1798703830981);
INSERT INTO enrolments VALUES('aa8e0f131c6132065498','5ea9fd0ccc5fc4947714',0,1798703830943,NULL);
INSERT INTO enrolments VALUES('aa8e0f131c6132065498','1a2965ed49b5e8404a11',0,1798703830981,NULL);
CREATE TABLE class_teachers (
    class_id   TEXT NOT NULL REFERENCES classes (id),
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    PRIMARY KEY (class_id, teacher_id)
);
CREATE TABLE terms (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL
);
CREATE TABLE assessments (
    term_id    TEXT NOT NULL REFERENCES terms (id),
    class_id   TEXT NOT NULL REFERENCES classes (id),
    pupil_id   TEXT NOT NULL REFERENCES pupils (id),
    mark       TEXT NOT NULL,
    comment    TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (term_id, class_id, pupil_id)
);
CREATE TABLE erasures (
    id        TEXT NOT NULL,
    erased_at BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    PRIMARY KEY (id, erased_at)
);
CREATE TABLE merges (
    merged_id TEXT PRIMARY KEY,
    kept_id   TEXT NOT NULL
);
CREATE INDEX seats_by_token ON seats (token_hash);
CREATE INDEX timed_games ON games (deadline)
    WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2;
CREATE INDEX codes_by_game ON codes (game_id);
CREATE INDEX codes_by_age ON codes (expires_at);
CREATE INDEX learners_by_device ON learners (device_hash);
CREATE INDEX puzzles_by_difficulty ON puzzles (game, difficulty);
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE INDEX tournaments_by_class ON tournaments (class_id);
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE UNIQUE INDEX classes_by_name ON classes (teacher_id, name_key);
CREATE INDEX unfinished_games ON games (updated_at, id)
    WHERE outcome IS NULL AND white_pupil IS NULL AND black_pupil IS NULL;
CREATE INDEX finished_games ON games (updated_at, id)
    WHERE outcome IS NOT NULL AND white_pupil IS NULL AND black_pupil IS NULL;
CREATE INDEX unfinished_games_by_white ON games (white_pupil, updated_at, id)
    WHERE outcome IS NULL AND white_pupil IS NOT NULL;
CREATE INDEX unfinished_games_by_black ON games (black_pupil, updated_at, id)
    WHERE outcome IS NULL AND black_pupil IS NOT NULL;
CREATE INDEX finished_games_by_white ON games (white_pupil, updated_at, id)
    WHERE outcome IS NOT NULL AND white_pupil IS NOT NULL;
CREATE INDEX finished_games_by_black ON games (black_pupil, updated_at, id)
    WHERE outcome IS NOT NULL AND black_pupil IS NOT NULL;
CREATE INDEX boards_by_class ON games (class_id, outcome, board) WHERE board IS NOT NULL;
CREATE INDEX held_games ON games (id) WHERE held = 1;
CREATE INDEX own_games ON games (updated_at)
    WHERE outcome IS NULL AND class_id IS NULL AND (white_pupil IS NOT NULL OR black_pupil IS NOT NULL);
CREATE INDEX boards_by_white ON games (white_pupil) WHERE board IS NOT NULL;
CREATE INDEX boards_by_black ON games (black_pupil) WHERE board IS NOT NULL;
CREATE INDEX material_by_teacher ON material (teacher_id);
CREATE INDEX tasks_by_class ON tasks (class_id, closed);
CREATE INDEX task_work_by_pupil ON task_work (pupil_id);
CREATE INDEX pupils_by_device ON pupils (device_hash);
CREATE INDEX enrolments_by_pupil ON enrolments (pupil_id);
CREATE VIEW members AS
    SELECT id, class_id, name, locked, left_at, seen_at,
        CASE WHEN signed_in_to = class_id THEN device_hash END AS device_hash,
        CASE WHEN signed_in_to = class_id THEN doing END AS doing
    FROM enrolments JOIN pupils ON id = pupil_id;
CREATE INDEX assessments_by_pupil ON assessments (pupil_id);
COMMIT;
