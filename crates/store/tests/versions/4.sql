-- A database of format version 4: a game with a clock between two devices, progress and a puzzle.
PRAGMA application_id = 1415668341;
PRAGMA user_version = 4;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'games','2026-12-25 17:48:08',1,X'4983B10718B53E2357EEC6A08D1C6A60794E9D3372D085849A1BA9D69BF0AB3D8696A3869F39766C211DC1337E766854',946666);
INSERT INTO "_sqlx_migrations" VALUES(2,'computer','2026-12-25 17:48:08',1,X'08BC424A50B7B8C1FA53FAF198B29671C95A3C4A1053121F170C974156AC7C382B5504B88A8FA08FFAD8E7C2334371F7',925745);
INSERT INTO "_sqlx_migrations" VALUES(3,'network','2026-12-25 17:48:08',1,X'B2CAD42511EDEE09F3DFB487E3AD59C5A9F9C786A982B2D01DAAF41F2A6436AEA3939CFC0A3D27A177EE7B0611877582',1318128);
INSERT INTO "_sqlx_migrations" VALUES(4,'learning','2026-12-25 17:48:08',1,X'478919FD69F0D4DE13AFEC063535CD8E35AC17A434214DBE302FF6BEE3650A3D7F9478EF90BD83E7A1E61887B0100052',872586);
CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT,
    expires_at BIGINT NOT NULL
);
CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL, spent BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('07e253df44553ab5bb24',0,'white','{"move":"e2e4"}',1798220890008,0);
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
    updated_at    BIGINT NOT NULL,
    current_fen   TEXT NOT NULL,
    outcome       TEXT
, computer_side TEXT, computer_level BIGINT, practice BIGINT NOT NULL DEFAULT 0, revision BIGINT NOT NULL DEFAULT 0, clock_seconds BIGINT, clock_increment BIGINT, deadline BIGINT, white_away BIGINT NOT NULL DEFAULT 0, black_away BIGINT NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('07e253df44553ab5bb24','xadrez','escolar',NULL,'Ana','Bia',0,0,0,0,NULL,1798220889974,1798220890008,'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',NULL,NULL,NULL,0,2,300,3,NULL,0,0);
CREATE TABLE learners (
    id          TEXT PRIMARY KEY,
    device_hash TEXT,
    name        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);
INSERT INTO "learners" VALUES('b56fb2ac14e7ac0b8ab23d8412e175930d32ce1ed701000c16f56efd41a92732','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5','Ana',1798220889962);
CREATE TABLE progress (
    learner_id TEXT NOT NULL,
    kind       TEXT NOT NULL,
    item       TEXT NOT NULL,
    amount     BIGINT NOT NULL,
    PRIMARY KEY (learner_id, kind, item)
);
INSERT INTO "progress" VALUES('b56fb2ac14e7ac0b8ab23d8412e175930d32ce1ed701000c16f56efd41a92732','fault','xadrez-9',1);
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    fen        TEXT NOT NULL,
    moves      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    difficulty BIGINT NOT NULL
);
INSERT INTO "puzzles" VALUES('0b03025af2','xadrez','oficial','6k1/5ppp/p7/8/8/8/8/1R4K1 w - - 0 2','b1b8','mate-in-one',2900);
CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('07e253df44553ab5bb24','black','720228e4b7b018b5e0c8c5dcc15b8955175fa5e5826c7e80c267f2a2d397d0e0');
INSERT INTO "seats" VALUES('07e253df44553ab5bb24','white','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
CREATE INDEX unfinished_games ON games (updated_at, id) WHERE outcome IS NULL;
CREATE INDEX finished_games ON games (updated_at, id) WHERE outcome IS NOT NULL;
CREATE INDEX seats_by_token ON seats (token_hash);
CREATE INDEX timed_games ON games (deadline)
    WHERE clock_seconds IS NOT NULL AND outcome IS NULL AND white_away + black_away < 2;
CREATE INDEX codes_by_game ON codes (game_id);
CREATE INDEX codes_by_age ON codes (expires_at);
CREATE INDEX learners_by_device ON learners (device_hash);
CREATE INDEX puzzles_by_difficulty ON puzzles (game, difficulty);
COMMIT;
