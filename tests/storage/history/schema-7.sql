-- A database of schema version 7. It must open for ever, so it is never edited.
BEGIN TRANSACTION;
CREATE TABLE deleted (uid TEXT NOT NULL UNIQUE);
CREATE TABLE marks (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    time REAL NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (profile_id, kind, key)
);
INSERT INTO "marks" VALUES(1,'achievement','president',1.79821090935424041752e+09,'');
INSERT INTO "marks" VALUES(1,'achievement','re_elected',1.79821090935424041752e+09,'');
INSERT INTO "marks" VALUES(1,'achievement','photo_finish',1.79821090935424041752e+09,'');
INSERT INTO "marks" VALUES(1,'achievement','low_finish',1.79821090935424041752e+09,'');
INSERT INTO "marks" VALUES(1,'achievement','no_twos',1.79821090935424041752e+09,'');
INSERT INTO "marks" VALUES(1,'star','kitchen/win',1798000000.0,'');
INSERT INTO "marks" VALUES(1,'puzzle','el_presi-4-52',1798000000.0,'');
INSERT INTO "marks" VALUES(1,'daily','2026-12-25',1798000000.0,'{"places": [0, 3, 1], "assisted": false}');
INSERT INTO "marks" VALUES(1,'round','76378889d37473ab',1.79821090935175323484e+09,'|easy normal easy');
INSERT INTO "marks" VALUES(2,'round','76378889d37473ab',1.79821090935175323484e+09,'hard easy|');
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
, uid TEXT NOT NULL DEFAULT '', writer TEXT NOT NULL DEFAULT '', sequence INTEGER NOT NULL DEFAULT 0, shared INTEGER NOT NULL DEFAULT 0, party TEXT NOT NULL DEFAULT '', origin TEXT NOT NULL DEFAULT '', unassisted_rounds INTEGER NOT NULL DEFAULT 0, scanned INTEGER NOT NULL DEFAULT 0, notes TEXT NOT NULL DEFAULT '{}');
INSERT INTO "matches" VALUES(1,2,1.79821090935175323484e+09,1.79821090935424041752e+09,1,'El Presi','1',4,2,'hard',0,0,2,6,1,1,'[1, 0, 0, 0, 2]','7c6f32cff6079e30695c1472','455532b977280b4e253aeda4',2,1,'sips','',2,3,'{}');
INSERT INTO "matches" VALUES(2,7,1.79821090935520529752e+09,1.79821090935803747177e+09,2,'El Presi','1',4,1,'normal',0,0,0,5,0,NULL,'[]','1f0cfeafc43a054bf1696d2c','eb18c360a592be0856ed75f8',9,0,'','',0,0,'{"next_rules": {"jokers": 1}}');
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
, portrait TEXT NOT NULL DEFAULT '');
INSERT INTO "profiles" VALUES(1,'Ana','ana','{"ground": "#e9967a", "skin": "#e3b887", "hair": "pixie", "hair_colour": "#60391f", "clothes": "crew", "clothes_colour": "#293757", "whiskers": "", "eyewear": "", "hat": "", "hat_colour": "#c42f45", "face": "rosy"}');
INSERT INTO "profiles" VALUES(2,'Ben','ben','{"ground": "#5aa9dd", "skin": "#b0744a", "hair": "curly", "hair_colour": "#3c241c", "clothes": "collar", "clothes_colour": "#f3c64f", "whiskers": "", "eyewear": "", "hat": "", "hat_colour": "#c42f45", "face": "rosy"}');
CREATE TABLE reviews (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    person INTEGER NOT NULL,
    digest TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    accuracy REAL NOT NULL,
    habits TEXT NOT NULL,
    report TEXT NOT NULL,
    PRIMARY KEY (match_id, number, person)
);
INSERT INTO "reviews" VALUES(1,1,0,'c2835479b1049066',0,0.0,'','{"round":1,"seat":0,"players":4,"dealt":1.0,"choices":[],"place":1,"moves":3}');
CREATE TABLE rounds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL,
    moves TEXT NOT NULL, changes TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (match_id, number)
);
INSERT INTO "rounds" VALUES(1,1,'["4C", "5C", "6C", "7C"]','["0 play 4C", "1 play 5C", "2 play 6C"]','[{"after": 3, "rearrange": [{"name": "Ben", "role": "human"}, 0, 1, 3]}]');
INSERT INTO "rounds" VALUES(1,2,'["4C", "5C", "6C", "7C"]','["1 play 5C", "2 play 6C", "3 play 7C"]','[{"after": 0, "replace_seat": 2, "name": "Mei", "role": "hard"}, {"after": 3, "finish": true}]');
INSERT INTO "rounds" VALUES(2,1,'["3H 4S 6S 7C 7S 8C 10S QD QS AD 2C 2D 2S", "3S 5C 5H 6H 8H 9C 9S JC JH QH AC AH AS", "3C 3D 4C 4D 4H 6C 9H 10C 10D JD JS KD 2H", "5D 5S 6D 7D 7H 8D 8S 9D 10H QC KC KH KS"]','["2 play 2H", "2 play 3C", "3 pass", "0 play 8C", "1 play JC"]','[]');
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    options TEXT NOT NULL UNIQUE
);
INSERT INTO "rules" VALUES(1,'{"min_players": 3, "max_players": 8, "deck": "full", "second_deck_from": 9, "leftovers": "dealt", "jokers": 0, "jokers_wild": false, "spade_three": false, "supreme": "none", "suit_order": "none", "twos": "clear", "twos_needed": "same", "twos_wild": true, "reversed_clears": false, "last_two_loses": false, "foul_finish": "twos", "opener": "3C", "opening": "leads", "equal_rank": "skips", "bigger_sets": false, "bigger_not_lower": false, "passing": "free", "must_play": false, "play_on": false, "four_clears": false, "discard_fours": true, "complete_four": false, "revolution": false, "jack_reverses": false, "eight_clears": false, "runs": false, "suit_lock": false, "going_out_clears": false, "turn_rank": "none", "pass_rank": "none", "drop_rank": "none", "clear_rank": "none", "skip_rank": "none", "low_rank": "none", "tribute_by_seats": false, "tribute": 2, "vice_tribute": 1, "vice_pays": "vice_president", "tribute_twos": true, "returns": "worst", "cabinet": "off", "scoring": "top_two", "target_points": 0, "max_rounds": 3, "later_lead": "scumbag", "reseat": false, "president_falls": false, "decrees": false}');
INSERT INTO "rules" VALUES(2,'{"min_players": 3, "max_players": 8, "deck": "full", "second_deck_from": 9, "leftovers": "dealt", "jokers": 0, "jokers_wild": false, "spade_three": false, "supreme": "none", "suit_order": "none", "twos": "clear", "twos_needed": "same", "twos_wild": true, "reversed_clears": false, "last_two_loses": false, "foul_finish": "twos", "opener": "3C", "opening": "leads", "equal_rank": "skips", "bigger_sets": false, "bigger_not_lower": false, "passing": "free", "must_play": false, "play_on": false, "four_clears": false, "discard_fours": true, "complete_four": false, "revolution": false, "jack_reverses": false, "eight_clears": false, "runs": false, "suit_lock": false, "going_out_clears": false, "turn_rank": "none", "pass_rank": "none", "drop_rank": "none", "clear_rank": "none", "skip_rank": "none", "low_rank": "none", "tribute_by_seats": false, "tribute": 2, "vice_tribute": 1, "vice_pays": "vice_president", "tribute_twos": true, "returns": "worst", "cabinet": "off", "scoring": "top_two", "target_points": 0, "max_rounds": 2, "later_lead": "scumbag", "reseat": false, "president_falls": false, "decrees": false}');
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
    rivals TEXT NOT NULL DEFAULT '', position INTEGER, behind REAL NOT NULL DEFAULT 0, shared_position INTEGER, helped INTEGER,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'Ana','human',1,4,0,2,0,'00',0,0,2,0,0,0,0,0,0,' easy:3:3 normal:1:1 hard:1:1 2:1:1',1,0.0,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,'Otto','easy',NULL,0,0,1,1,'1',0,0,0,1,0,0,0,0,0,'',NULL,3.33333333333333314829e-01,2,NULL);
INSERT INTO "seats" VALUES(1,2,'Iris','normal',NULL,0,0,1,2,'2',0,0,0,0,0,0,0,1,0,'',NULL,6.66666666666666629659e-01,NULL,NULL);
INSERT INTO "seats" VALUES(1,3,'Hugo','easy',NULL,0,2,2,5,'32',1,0,0,0,0,0,0,1,1,'',3,1.66666666666666651863e+00,NULL,NULL);
INSERT INTO "seats" VALUES(1,4,'Ben','human',2,0,3,1,3,'3',0,0,0,0,0,0,0,0,1,' 1:0:1 hard:0:1 easy:0:1',0,1.0,NULL,NULL);
INSERT INTO "seats" VALUES(1,5,'Mei','hard',NULL,2,1,1,1,'1',0,0,0,1,0,0,0,0,0,'',2,3.33333333333333314829e-01,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,'Ana','human',1,0,0,0,0,'',0,0,0,0,0,0,0,0,0,'',0,0.0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,'Otto','easy',NULL,0,1,0,0,'',0,0,0,0,0,0,0,0,0,'',1,0.0,NULL,NULL);
INSERT INTO "seats" VALUES(2,2,'Iris','normal',NULL,0,2,0,0,'',0,0,0,0,0,0,0,0,0,'',2,0.0,NULL,NULL);
INSERT INTO "seats" VALUES(2,3,'Hugo','easy',NULL,0,3,0,0,'',0,0,0,0,0,0,0,0,0,'',3,0.0,NULL,NULL);
CREATE INDEX seats_by_profile ON seats (profile_id) WHERE profile_id IS NOT NULL;
CREATE UNIQUE INDEX matches_by_uid ON matches (uid);
CREATE INDEX matches_in_order ON matches (sequence);
CREATE INDEX matches_to_continue ON matches (sequence) WHERE finished = 0 AND humans > 0;
CREATE INDEX reviews_in_figures ON reviews (match_id, person, decisions, accuracy, habits, number);
CREATE INDEX matches_to_scan ON matches (id) WHERE scanned < rounds + finished AND humans > 0 AND NOT practice;
CREATE INDEX matches_by_origin ON matches (origin) WHERE finished = 0;
CREATE INDEX marks_in_order ON marks (profile_id, kind, time);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',2);
INSERT INTO "sqlite_sequence" VALUES('profiles',2);
COMMIT;
PRAGMA user_version = 7;
