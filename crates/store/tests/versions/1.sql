-- A dump of a database that format version 1 wrote.
PRAGMA foreign_keys = OFF;
PRAGMA application_id = 1415668341;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'games','2026-12-25 08:48:41',1,X'4983B10718B53E2357EEC6A08D1C6A60794E9D3372D085849A1BA9D69BF0AB3D8696A3869F39766C211DC1337E766854',2112165);
CREATE TABLE events (
    game_id     TEXT NOT NULL REFERENCES games (id),
    number      BIGINT NOT NULL,
    side        TEXT NOT NULL,
    deed        TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('cc0c4863830cc43064db',0,'white','{"move":"c3-d4"}',1798188522854);
INSERT INTO "events" VALUES('cc0c4863830cc43064db',1,'black','{"move":"f6-e5"}',1798188522870);
INSERT INTO "events" VALUES('cc0c4863830cc43064db',2,'white','{"move":"a3-b4"}',1798188522886);
INSERT INTO "events" VALUES('cc0c4863830cc43064db',3,'black','{"move":"^d4"}',1798188522901);
INSERT INTO "events" VALUES('cc0c4863830cc43064db',4,'white','"resign"',1798188522917);
INSERT INTO "events" VALUES('e71e62abbad8f5a411c3',0,'white','{"move":"e2e4"}',1798188522960);
INSERT INTO "events" VALUES('e71e62abbad8f5a411c3',1,'black','{"touch":"g8"}',1798188522973);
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
);
INSERT INTO "games" VALUES('cc0c4863830cc43064db','dama','escolar',NULL,'Ana','João',0,0,0,1,NULL,1798188522835,1798188522917,'B:Wa1,c1,e1,g1,b2,d2,f2,h2,e3,g3,b4:Be5,b6,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8','{"winner":"black","reason":"resignation"}');
INSERT INTO "games" VALUES('1f78e1a4555240f6c222','dama','escolar',NULL,'João','Ana',0,2,0,1,'cc0c4863830cc43064db',1798188522932,1798188522932,'W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8',NULL);
INSERT INTO "games" VALUES('e71e62abbad8f5a411c3','xadrez','escolar',NULL,'Bia','Caio',1,0,0,1,NULL,1798188522947,1798188522973,'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',NULL);
CREATE TABLE seats (
    game_id    TEXT NOT NULL REFERENCES games (id),
    side       TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    PRIMARY KEY (game_id, side, token_hash)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('1f78e1a4555240f6c222','black','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
INSERT INTO "seats" VALUES('1f78e1a4555240f6c222','white','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
INSERT INTO "seats" VALUES('cc0c4863830cc43064db','black','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
INSERT INTO "seats" VALUES('cc0c4863830cc43064db','white','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
INSERT INTO "seats" VALUES('e71e62abbad8f5a411c3','black','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
INSERT INTO "seats" VALUES('e71e62abbad8f5a411c3','white','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
CREATE INDEX unfinished_games ON games (updated_at, id) WHERE outcome IS NULL;
CREATE INDEX finished_games ON games (updated_at, id) WHERE outcome IS NOT NULL;
CREATE INDEX seats_by_token ON seats (token_hash);
COMMIT;
