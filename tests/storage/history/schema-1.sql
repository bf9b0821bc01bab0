-- A database of schema version 1. It must open for ever, so it is never edited.
BEGIN TRANSACTION;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL,
    updated REAL NOT NULL,
    rules_id INTEGER NOT NULL REFERENCES rules,
    rules_name TEXT NOT NULL,
    seed TEXT NOT NULL,
    players INTEGER NOT NULL,
    humans INTEGER NOT NULL,
    bot_level TEXT NOT NULL,
    practice INTEGER NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    moves INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    winner INTEGER,
    tally TEXT NOT NULL DEFAULT '[]'
);
INSERT INTO "matches" VALUES(1,59,1.7981717739433815479e+09,1.79817177396547675134e+09,1,'El Presi','1',5,2,'normal',0,0,2,56,1,3,'[]');
INSERT INTO "matches" VALUES(2,7,1.79817177396595931056e+09,1.79817177396838355062e+09,1,'El Presi','1',4,1,'normal',0,0,0,5,0,NULL,'[]');
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
);
INSERT INTO "profiles" VALUES(1,'Ana','ana');
INSERT INTO "profiles" VALUES(2,'Ben','ben');
CREATE TABLE rounds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
INSERT INTO "rounds" VALUES(1,1,'["4S 5H 5S", "3H 5C 7C", "3D 7D 2S", "5D 6D 7H", "4C 4D 7S"]','["0 play 5H", "1 play 7C", "2 pass", "3 pass", "4 play 7S", "1 pass", "2 play 2S", "2 play 7D", "3 play 7H", "0 pass", "1 pass", "2 pass", "3 play 5D", "4 pass", "0 pass", "1 play 5C", "3 pass", "4 pass", "0 pass", "1 play 3H", "2 pass", "3 play 6D", "4 pass", "0 pass", "2 pass", "4 play 4C", "0 pass", "2 pass", "4 play 4D", "0 pass", "2 pass", "0 play 4S", "2 pass", "0 play 5S"]');
INSERT INTO "rounds" VALUES(1,2,'["3D 7S 2S", "3S 4H 7H", "4D 6C 2D", "4S 5C 7D", "3H 4C 5D"]','["2 play 3S", "3 play 2S", "3 play 5C", "4 play 5D", "1 play 6C", "2 pass", "3 play 7D", "4 pass", "0 pass", "1 play 7H", "4 pass", "0 play 7S", "2 pass", "4 pass", "0 play 4S", "1 play 2D", "2 play 4D 4H", "4 pass", "0 pass", "4 play 3H", "0 pass", "4 play 4C"]');
INSERT INTO "rounds" VALUES(2,1,'["4D 5H 7H", "4C 5C 5S", "3H 4S 2S", "3D 6D 7C"]','["0 play 5H", "1 pass", "2 play 2S", "2 play 4S", "3 play 7C"]');
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    options TEXT NOT NULL UNIQUE
);
INSERT INTO "rules" VALUES(1,'{"min_players": 3, "max_players": 8, "second_deck_from": 9, "jokers": 0, "jokers_wild": false, "spade_three": false, "twos": "clear", "twos_needed": "same", "twos_wild": true, "last_two_loses": false, "opening": "leads", "equal_rank": "skips", "bigger_sets": false, "passing": "free", "four_clears": false, "discard_fours": true, "complete_four": false, "revolution": false, "jack_reverses": false, "eight_clears": false, "runs": false, "suit_lock": false, "going_out_clears": false, "tribute": 2, "vice_tribute": 1, "vice_pays": "vice_president", "tribute_twos": true, "returns": "worst", "cabinet": "off", "scoring": "top_two", "target_points": 0, "max_rounds": 2, "later_lead": "scumbag", "president_falls": false, "decrees": false}');
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    profile_id INTEGER REFERENCES profiles ON DELETE SET NULL,
    score INTEGER NOT NULL DEFAULT 0,
    rank INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    place_sum INTEGER NOT NULL DEFAULT 0,
    places TEXT NOT NULL DEFAULT '',
    climb_chances INTEGER NOT NULL DEFAULT 0,
    climbs INTEGER NOT NULL DEFAULT 0,
    president INTEGER NOT NULL DEFAULT 0,
    vice_president INTEGER NOT NULL DEFAULT 0,
    treasurer INTEGER NOT NULL DEFAULT 0,
    secretary INTEGER NOT NULL DEFAULT 0,
    citizen INTEGER NOT NULL DEFAULT 0,
    vice_scumbag INTEGER NOT NULL DEFAULT 0,
    scumbag INTEGER NOT NULL DEFAULT 0,
    rivals TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'Ana','human',1,0,4,2,7,'34',0,0,0,0,0,0,0,1,1,' 2:0:2 normal:0:2 easy:1:4');
INSERT INTO "seats" VALUES(1,1,'Ben','human',2,3,1,2,1,'01',0,0,1,1,0,0,0,0,0,' normal:1:2 easy:4:4 1:2:2');
INSERT INTO "seats" VALUES(1,2,'Otto','easy',NULL,0,2,2,6,'42',1,0,0,0,0,0,1,0,1,'');
INSERT INTO "seats" VALUES(1,3,'Iris','normal',NULL,3,0,2,1,'10',0,0,1,1,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(1,4,'Hugo','easy',NULL,0,3,2,5,'23',0,0,0,0,0,0,1,1,0,'');
INSERT INTO "seats" VALUES(2,0,'Ana','human',1,0,0,0,0,'',0,0,0,0,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(2,1,'Otto','easy',NULL,0,1,0,0,'',0,0,0,0,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(2,2,'Iris','normal',NULL,0,2,0,0,'',0,0,0,0,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(2,3,'Hugo','easy',NULL,0,3,0,0,'',0,0,0,0,0,0,0,0,0,'');
CREATE INDEX matches_by_time ON matches (updated);
CREATE INDEX matches_to_continue ON matches (updated) WHERE finished = 0 AND humans > 0;
CREATE INDEX seats_by_profile ON seats (profile_id) WHERE profile_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',2);
INSERT INTO "sqlite_sequence" VALUES('profiles',2);
COMMIT;
PRAGMA user_version = 1;
