-- A database of format version 12: Bia has mated Ana in a game on the wall.
PRAGMA application_id = 1415668341;
PRAGMA user_version = 12;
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
INSERT INTO "_sqlx_migrations" VALUES(1,'games','2026-12-31 11:00:20',1,X'4983B10718B53E2357EEC6A08D1C6A60794E9D3372D085849A1BA9D69BF0AB3D8696A3869F39766C211DC1337E766854',13466661);
INSERT INTO "_sqlx_migrations" VALUES(2,'computer','2026-12-31 11:00:20',1,X'08BC424A50B7B8C1FA53FAF198B29671C95A3C4A1053121F170C974156AC7C382B5504B88A8FA08FFAD8E7C2334371F7',11661688);
INSERT INTO "_sqlx_migrations" VALUES(3,'network','2026-12-31 11:00:20',1,X'B2CAD42511EDEE09F3DFB487E3AD59C5A9F9C786A982B2D01DAAF41F2A6436AEA3939CFC0A3D27A177EE7B0611877582',9589986);
INSERT INTO "_sqlx_migrations" VALUES(4,'learning','2026-12-31 11:00:20',1,X'478919FD69F0D4DE13AFEC063535CD8E35AC17A434214DBE302FF6BEE3650A3D7F9478EF90BD83E7A1E61887B0100052',8398563);
INSERT INTO "_sqlx_migrations" VALUES(5,'classes','2026-12-31 11:00:20',1,X'6DDA84F128ECF6CD145B99E64A69E32E1FA2D0987C4BA34EA46AA53EF569B913784A111D7415C80883F51DEEF05FCE7A',8150444);
INSERT INTO "_sqlx_migrations" VALUES(6,'walls','2026-12-31 11:00:20',1,X'51CEF297247434386468C93205EDA34BB744DB567AF2F6CBFC212B4D2830AEF1F85FF96391EA40A2EC5E8EDA32F5A8F8',10340728);
INSERT INTO "_sqlx_migrations" VALUES(7,'house rules','2026-12-31 11:00:20',1,X'B43D8CA1FB3E4952470C6FD143FB09E0524BD185B6CC56DF175423025C251FEC867CCCF015FB927E75DEDBC8F0E44461',15744675);
INSERT INTO "_sqlx_migrations" VALUES(8,'course','2026-12-31 11:00:20',1,X'525D9EA2486B19CCA462A60FB7976D46629328831E6462F7440DAD1030FDA3A66513F5D38297A7D2F18C2ACB3207B6FA',1752306);
INSERT INTO "_sqlx_migrations" VALUES(9,'lab','2026-12-31 11:00:20',1,X'5E093613D2090670F83D726A6C6BA2319860BBBBFC9BFA0C672AFC9CF44DFE6A56D485DCD09E94E7198EDC00EC2CB102',3780924);
INSERT INTO "_sqlx_migrations" VALUES(10,'school','2026-12-31 11:00:20',1,X'1F45CD8A79E6F4B7FE2F044D86E9CF96142E8E4A15521BFF1AE99DAACC206AF270A7887C6AAD755A4969ADE80CB30132',9953453);
INSERT INTO "_sqlx_migrations" VALUES(11,'returns','2026-12-31 11:00:20',1,X'A0A0A333C8E2EE6F855B61F2DA125767BF8F57789A51B27EE145BA6418B41A7D0EF1F0D8A26076DDC0D652D1967EC41B',2719701);
INSERT INTO "_sqlx_migrations" VALUES(12,'championships','2026-12-31 11:00:20',1,X'C434A5F7DB488C82BC55C43C32F14C2568387088A1FB7F594CDF707BE07354AF1A2E584DC7F3E1EE191B05218C005854',4767462);
CREATE TABLE answers (
    class_id TEXT NOT NULL REFERENCES classes (id),
    poll_id  TEXT NOT NULL,
    pupil_id TEXT NOT NULL REFERENCES pupils (id),
    answer   TEXT NOT NULL,
    PRIMARY KEY (class_id, poll_id, pupil_id)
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
CREATE TABLE class_teachers (
    class_id   TEXT NOT NULL REFERENCES classes (id),
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    PRIMARY KEY (class_id, teacher_id)
);
CREATE TABLE classes (
    id         TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    name       TEXT NOT NULL,
    code       TEXT NOT NULL UNIQUE
, revision BIGINT NOT NULL DEFAULT 0, name_key TEXT, rules TEXT, rules_name TEXT, archived_at BIGINT, is_sample BIGINT NOT NULL DEFAULT 0);
INSERT INTO "classes" VALUES('f96a14596634359286d8','25344fcefeb653fd124c','5B','14354404',2,'5b',NULL,NULL,NULL,0);
CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT,
    expires_at BIGINT NOT NULL
);
CREATE TABLE enrolments (
    class_id  TEXT NOT NULL REFERENCES classes (id),
    pupil_id  TEXT NOT NULL REFERENCES pupils (id),
    locked    BIGINT NOT NULL DEFAULT 0,
    joined_at BIGINT NOT NULL,
    left_at   BIGINT, returned_at BIGINT,
    PRIMARY KEY (class_id, pupil_id)
);
INSERT INTO "enrolments" VALUES('f96a14596634359286d8','ff6188469af43554ab6e',0,1798714820998,NULL,NULL);
INSERT INTO "enrolments" VALUES('f96a14596634359286d8','cae0c2cdc88f5168cba9',0,1798714820998,NULL,NULL);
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
CREATE TABLE erasures (
    id        TEXT NOT NULL,
    erased_at BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    PRIMARY KEY (id, erased_at)
);
CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL, spent BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('3d2c89edff1a43b5bb65',0,'white','{"move":"f2f3"}',1798714821429,0);
INSERT INTO "events" VALUES('3d2c89edff1a43b5bb65',1,'black','{"move":"e7e5"}',1798714821460,0);
INSERT INTO "events" VALUES('3d2c89edff1a43b5bb65',2,'white','{"move":"g2g4"}',1798714821491,0);
INSERT INTO "events" VALUES('3d2c89edff1a43b5bb65',3,'black','{"move":"d8h4"}',1798714821557,0);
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
INSERT INTO "games" VALUES('3d2c89edff1a43b5bb65','xadrez','escolar',NULL,'Ana','Bia',1,0,0,0,NULL,1798714821303,1798714821557,'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3','{"winner":"black","reason":"checkmate"}',NULL,NULL,0,4,NULL,NULL,NULL,0,0,'f96a14596634359286d8',NULL,1,0,0,'ff6188469af43554ab6e','cae0c2cdc88f5168cba9',NULL,0,0);
CREATE TABLE learners (
    id          TEXT PRIMARY KEY,
    device_hash TEXT,
    name        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);
CREATE TABLE material (
    id         TEXT PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers (id),
    item       TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE TABLE merges (
    merged_id TEXT PRIMARY KEY,
    kept_id   TEXT NOT NULL
);
CREATE TABLE passes (
    token_hash TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    teacher_id TEXT REFERENCES teachers (id),
    expires_at BIGINT NOT NULL
);
INSERT INTO "passes" VALUES('ae39472eeddf779a3609f91a122b831a794d32909a8852e11de9de5c31674d50','session','25344fcefeb653fd124c',1798758020880);
CREATE TABLE progress (
    learner_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    item       TEXT NOT NULL,
    amount     BIGINT NOT NULL, earned_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (learner_id, kind, item)
);
INSERT INTO "progress" VALUES('cae0c2cdc88f5168cba9','sticker','first-check',1,1798714821562);
INSERT INTO "progress" VALUES('cae0c2cdc88f5168cba9','sticker','first-mate',1,1798714821567);
CREATE TABLE pupils (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    device_hash  TEXT,
    signed_in_to TEXT,
    seen_at      BIGINT NOT NULL DEFAULT 0,
    doing        TEXT
);
INSERT INTO "pupils" VALUES('ff6188469af43554ab6e','Ana','d9d6fea5f231b2781a15dc2bc4985be6d1eb4b4e56cf297d23a615ab1bcc3c4e','f96a14596634359286d8',1798714821190,NULL);
INSERT INTO "pupils" VALUES('cae0c2cdc88f5168cba9','Bia','cfc74670a235eaa9582c7e48500cc0b6f3f58f7afa824f2e0cbd3da6bd927f9d','f96a14596634359286d8',1798714821257,NULL);
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    fen        TEXT NOT NULL,
    moves      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    difficulty BIGINT NOT NULL
);
CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('3d2c89edff1a43b5bb65','black','cae0c2cdc88f5168cba9');
INSERT INTO "seats" VALUES('3d2c89edff1a43b5bb65','white','ff6188469af43554ab6e');
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO "settings" VALUES('commit',4271665158940145395);
INSERT INTO "settings" VALUES('origin http://127.0.0.1:41507',1798714820594);
CREATE TABLE task_work (
    task_id  TEXT NOT NULL REFERENCES tasks (id),
    pupil_id TEXT NOT NULL REFERENCES pupils (id),
    item     BIGINT NOT NULL,
    work     TEXT NOT NULL,
    PRIMARY KEY (task_id, pupil_id, item)
);
CREATE TABLE tasks (
    id         TEXT PRIMARY KEY,
    class_id   TEXT NOT NULL REFERENCES classes (id),
    state      TEXT NOT NULL,
    closed     BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE TABLE teachers (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login         TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
, rules TEXT, rules_name TEXT, recovery_hash TEXT);
INSERT INTO "teachers" VALUES('25344fcefeb653fd124c','Rosa','rosa','$argon2id$v=19$m=19456,t=2,p=1$x5ZRVxyCqhurB6GoKwRGOg$3scQaDaVUIyhMKvv2j0aivwoabKX6vkGAjkLWx4ZIWo',1798714820880,NULL,NULL,NULL);
CREATE TABLE terms (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL
);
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
CREATE INDEX entrants_by_pupil ON entrants (pupil_id) WHERE pupil_id IS NOT NULL;
COMMIT;
