-- What takes the dump of version 1 to format version 2, with a game against the computer.
PRAGMA user_version = 2;
ALTER TABLE games ADD COLUMN computer_side TEXT;
ALTER TABLE games ADD COLUMN computer_level BIGINT;
ALTER TABLE games ADD COLUMN practice BIGINT NOT NULL DEFAULT 0;
INSERT INTO "_sqlx_migrations" VALUES(2,'computer','2026-12-25 10:00:00',1,X'08BC424A50B7B8C1FA53FAF198B29671C95A3C4A1053121F170C974156AC7C382B5504B88A8FA08FFAD8E7C2334371F7',1000000);
INSERT INTO "games" VALUES('2f78e1a4555240f6c222','dama','escolar','W:Wc3,g3:Bb6,h8','Ana','Computador',0,0,0,1,NULL,1798192800000,1798192804000,'B:Wc3,h4:Bb6,h8',NULL,'black',3,1);
INSERT INTO "events" VALUES('2f78e1a4555240f6c222',0,'white','{"move":"c3-d4"}',1798192801000);
INSERT INTO "events" VALUES('2f78e1a4555240f6c222',1,'black','{"move":"b6-a5"}',1798192802000);
INSERT INTO "events" VALUES('2f78e1a4555240f6c222',2,'white','"take-back"',1798192803000);
INSERT INTO "events" VALUES('2f78e1a4555240f6c222',3,'white','{"move":"g3-h4"}',1798192804000);
INSERT INTO "seats" VALUES('2f78e1a4555240f6c222','white','97daac0ee9998dfcad6c9c0970da5ca411c86233a944c25b47566f6a7bc1ddd5');
