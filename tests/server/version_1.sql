-- A database as version 1 wrote it. Never edit it: every later version has to open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE drafts (
	game VARCHAR(32) NOT NULL,
	seat INTEGER NOT NULL,
	fleet TEXT,
	PRIMARY KEY (game, seat),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('a583fc44a2830bf1',0,'A1-B1');
CREATE TABLE events (
	game VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	kind VARCHAR(32) NOT NULL,
	seat INTEGER,
	data JSON NOT NULL,
	PRIMARY KEY (game, number),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('a583fc44a2830bf1',0,1.79816572010582518582e+09,'created',NULL,'{"rules": {"name": "Frozen", "board": {"width": 8, "height": 6}, "fleet": {"min_ships": 1, "max_ships": 6, "min_length": 1, "max_length": 5, "min_squares": 1, "max_squares": 20, "touching": "allowed", "admiral": true}, "turn": {"sinking": "silent", "salvo": false, "again_on_hit": false}, "weapons": {"homing": {"pattern": ["X"], "uses": 1, "colour": "violet", "diagonal": false, "sinks": true}, "carpet": {"pattern": ["XXXXX"], "uses": 1, "colour": "orange", "diagonal": false, "sinks": false}, "pair": {"pattern": ["XX"], "uses": 4, "colour": "pink", "diagonal": true, "sinks": false}, "block": {"pattern": ["XX", "XX"], "uses": 2, "colour": "blue", "diagonal": false, "sinks": false}}, "scans": {"recon": {"reports": "ships", "uses": "unlimited"}, "sonar": {"pattern": ["XX"], "reports": "any", "uses": 2}}, "intel": {"uses": "unlimited", "places": true}}, "opponent": "friend", "level": null, "clock": 600, "invite": null, "first": 0, "score": [1, 0]}');
INSERT INTO "events" VALUES('a583fc44a2830bf1',1,1.79816572010582518582e+09,'seated',0,'{"name": "Ada", "token": "4749f93f9bbb163ad4dcc1afc549b0be1c6da0d243f2ea576c238b107b85795a", "watch": "d3261b4c2f1bd00491531efe2abb7429b0cd98d3b6a347f931841ef5d8494558"}');
INSERT INTO "events" VALUES('a583fc44a2830bf1',2,1.79816572010582518582e+09,'seated',1,'{"name": "Zo\u00eb", "token": "e7600ec1a5af503d2382e76ca192fe8ae0b4a744ddeb5c891b81f76d0e71b349", "watch": "b1a41e70c38bdbd1141b94ca61f0f1a614acb899e2ccb4fa9dceb2a2ed97236d"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',0,1.79816571949678206442e+09,'created',NULL,'{"rules": {"name": "Frozen", "board": {"width": 8, "height": 6}, "fleet": {"min_ships": 1, "max_ships": 6, "min_length": 1, "max_length": 5, "min_squares": 1, "max_squares": 20, "touching": "allowed", "admiral": true}, "turn": {"sinking": "silent", "salvo": false, "again_on_hit": false}, "weapons": {"homing": {"pattern": ["X"], "uses": 1, "colour": "violet", "diagonal": false, "sinks": true}, "carpet": {"pattern": ["XXXXX"], "uses": 1, "colour": "orange", "diagonal": false, "sinks": false}, "pair": {"pattern": ["XX"], "uses": 4, "colour": "pink", "diagonal": true, "sinks": false}, "block": {"pattern": ["XX", "XX"], "uses": 2, "colour": "blue", "diagonal": false, "sinks": false}}, "scans": {"recon": {"reports": "ships", "uses": "unlimited"}, "sonar": {"pattern": ["XX"], "reports": "any", "uses": 2}}, "intel": {"uses": "unlimited", "places": true}}, "opponent": "friend", "level": null, "clock": 600, "invite": "55523df341afcee9fdcd296e87c9f95b0c5af643c4cf57a5946ca9a347970eb1", "first": null, "score": [0, 0]}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',1,1.79816571949678206442e+09,'seated',0,'{"name": "Ada", "token": "4749f93f9bbb163ad4dcc1afc549b0be1c6da0d243f2ea576c238b107b85795a", "watch": "d3261b4c2f1bd00491531efe2abb7429b0cd98d3b6a347f931841ef5d8494558"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',2,1.79816571951685118669e+09,'seated',1,'{"name": "", "token": "e7600ec1a5af503d2382e76ca192fe8ae0b4a744ddeb5c891b81f76d0e71b349", "watch": "b1a41e70c38bdbd1141b94ca61f0f1a614acb899e2ccb4fa9dceb2a2ed97236d"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',3,1.79816571953525805474e+09,'named',1,'{"name": "Zo\u00eb"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',4,1.79816571955612516399e+09,'deployed',0,'{"fleet": "A1, admiral B2", "salt": "c4886837e064ba00588d92ad3e9f0757"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',5,1.79816571956689500808e+09,'deployed',0,'{"fleet": null, "salt": ""}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',6,1.79816571958263802522e+09,'deployed',0,'{"fleet": "A1-C1, E5, admiral H1", "salt": "e45ac1a47b582c800aa1587d76ac8c6f"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',7,1.79816571959465241426e+09,'deployed',1,'{"fleet": "B2-B4, G6-H6, admiral A6", "salt": "0efda586f20c394c2ee4a8fc2be6d004"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',8,1.79816571959465241426e+09,'started',1,'{}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',9,1.79816571962496900552e+09,'acted',1,'{"action": "bomb A1"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',10,1.79816571964111590383e+09,'acted',0,'{"action": "recon A1-H6"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',11,1.79816571966490292553e+09,'acted',1,'{"action": "intel {ships(last and sunk)>=1}"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',12,1.79816571993248224253e+09,'acted',0,'{"action": "ask is it lucky? -> #1"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',13,1.79816571995038366324e+09,'acted',1,'{"action": "object"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',14,1.79816571997235012054e+09,'acted',0,'{"action": "ask is it pretty?"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',15,1.79816571999016404153e+09,'acted',1,'{"action": "yes"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',16,1.79816572000036215784e+09,'acted',1,'{"action": "pair B1-C2"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',17,1.79816572001702857015e+09,'acted',0,'{"action": "homing B3"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',18,1.79816572003407645222e+09,'acted',1,'{"action": "sonar E5-F5"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',19,1.79816572005060195922e+09,'acted',0,'{"action": "intel {unhit(any, rows 5)>=1}"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',20,1.79816572006011176111e+09,'acted',1,'{"action": "carpet A3-E3"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',21,1.79816572007619976999e+09,'acted',0,'{"action": "block G5-H6"}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',22,1.79816572009015178683e+09,'said',1,'{"text": "Well played."}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',23,1.7981657200986680984e+09,'offered',1,'{"open": true}');
INSERT INTO "events" VALUES('e04c588e14ec9d11',24,1798165720.10584,'rematched',0,'{"game": "a583fc44a2830bf1"}');
INSERT INTO "events" VALUES('e4a2641147ecf4e2',0,1.79816572016093897817e+09,'created',NULL,'{"rules": {"name": "Classic", "description": "The game that everyone knows: five ships, one bomb a turn.", "board": {"width": 10, "height": 10}, "fleet": {"ships": {"aircraft carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "patrol boat": 2}, "touching": "allowed", "admiral": false}, "turn": {"sinking": "named", "salvo": false, "again_on_hit": false}}, "opponent": "computer", "level": "hard", "clock": null, "invite": null, "first": null, "score": [0, 0]}');
INSERT INTO "events" VALUES('e4a2641147ecf4e2',1,1.79816572016093897817e+09,'seated',0,'{"name": "", "token": "893139e1d7a189124a250dcd5cb6fe79921e7231fa6a0f08bdaac168d7a5fd07", "watch": "7979b1244939fbc9d0540397a063e3e429e3ddc9c7661d7ae039ed8f8e7dab8b"}');
INSERT INTO "events" VALUES('e4a2641147ecf4e2',2,1.79816572016093897817e+09,'seated',1,'{"name": "Computer", "token": null, "watch": null}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('e04c588e14ec9d11');
INSERT INTO "games" VALUES('a583fc44a2830bf1');
INSERT INTO "games" VALUES('e4a2641147ecf4e2');
COMMIT;
