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
INSERT INTO "drafts" VALUES('608482fd7f269371',1,'A1-E1, A3-D3, A5-C5, A7-C7, A9-B9');
INSERT INTO "drafts" VALUES('fe2cd25d18d0aec7',1,'A1-G1, A3-B3, J5');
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
INSERT INTO "events" VALUES('2087d03c8408d5ab',0,1.7981923628080017566e+09,'created',NULL,'{"rules": {"name": "Tactical", "description": "Design a secret navy. Each turn bomb, scan an area or ask any yes/no question. One homing missile, one carpet bomb, and nobody says when a ship sinks.", "board": {"width": 10, "height": 10}, "fleet": {"min_ships": 1, "max_ships": 6, "min_length": 1, "max_length": 10, "min_squares": 1, "max_squares": 20, "touching": "allowed", "admiral": false}, "turn": {"sinking": "silent", "salvo": false, "again_on_hit": false}, "weapons": {"homing": {"pattern": ["X"], "uses": 1, "colour": "violet", "diagonal": false, "sinks": true}, "carpet": {"pattern": ["XXXXX"], "uses": 1, "colour": "orange", "diagonal": false, "sinks": false}}, "scans": {"recon": {"reports": "ships", "uses": "unlimited"}}, "intel": {"uses": "unlimited", "places": true}}, "opponent": "local", "level": null, "clock": null, "invite": null, "first": null, "score": [0, 0]}');
INSERT INTO "events" VALUES('2087d03c8408d5ab',1,1.7981923628080017566e+09,'seated',0,'{"name": "Ada", "token": "f5cc3d564740951154a3b38249d16752dd976adb3e9c6b68be6ba1b3cc891b71", "watch": "221f0a958e0aa3d3732d650bfadb0ec57fe44bf47bd587ba6a1c3fbde8d4f572"}');
INSERT INTO "events" VALUES('2087d03c8408d5ab',2,1.7981923628080017566e+09,'seated',1,'{"name": "Ben", "token": "91c1595e2b3850af01c5300bc87faf631c619ee22aa574819f00f19b8ba5b1dc", "watch": "84388b775c4eb042c34f20fa939b960f87b266a4c4f28e088cdfbce0cdd2595e"}');
INSERT INTO "events" VALUES('608482fd7f269371',0,1.79819234684440612797e+09,'created',NULL,'{"rules": {"name": "Classic", "description": "The game that everyone knows: five ships, one bomb a turn.", "board": {"width": 10, "height": 10}, "fleet": {"ships": {"aircraft carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "patrol boat": 2}, "touching": "allowed", "admiral": false}, "turn": {"sinking": "named", "salvo": false, "again_on_hit": false}}, "opponent": "friend", "level": null, "clock": null, "invite": "98bdb4cb4f49a98891488c34cb982d6f0cd7d872ff14d23fc34ccf7895766cc0", "first": null, "score": [0, 0]}');
INSERT INTO "events" VALUES('608482fd7f269371',1,1.79819234684440612797e+09,'seated',0,'{"name": "classic rival", "token": "079915f2bc26ee31a2a2d81bb135ea97acb07ef9fd38a2fe25f970db456af036", "watch": "d3fac90772d97385e0a0bcb0a25e1093b2b31fd4244833e1750e5963957b109b"}');
INSERT INTO "events" VALUES('608482fd7f269371',2,1.79819234864146685597e+09,'seated',1,'{"name": "Ada", "token": "eb3a03720d66ccf2a346d8c4474e722128ad42b0d2cdaa13b91c03527a6ffd97", "watch": "17d5eb340f105c9cdbc927a32770108ffa0624702bb3f97c19ad72361fd89255"}');
INSERT INTO "events" VALUES('608482fd7f269371',3,1.79819235235132884984e+09,'deployed',1,'{"fleet": "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9", "salt": "81ae62bba72eaf24e15bebb67e292b0f"}');
INSERT INTO "events" VALUES('608482fd7f269371',4,1.7981923543849782943e+09,'deployed',0,'{"fleet": "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9", "salt": "e9a9578e2010f50f6a3b25c718565790"}');
INSERT INTO "events" VALUES('608482fd7f269371',5,1.7981923543849782943e+09,'started',0,'{}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',0,1.79819235473102879531e+09,'created',NULL,'{"rules": {"name": "Tactical", "description": "Design a secret navy. Each turn bomb, scan an area or ask any yes/no question. One homing missile, one carpet bomb, and nobody says when a ship sinks.", "board": {"width": 10, "height": 10}, "fleet": {"min_ships": 1, "max_ships": 6, "min_length": 1, "max_length": 10, "min_squares": 1, "max_squares": 20, "touching": "allowed", "admiral": false}, "turn": {"sinking": "silent", "salvo": false, "again_on_hit": false}, "weapons": {"homing": {"pattern": ["X"], "uses": 1, "colour": "violet", "diagonal": false, "sinks": true}, "carpet": {"pattern": ["XXXXX"], "uses": 1, "colour": "orange", "diagonal": false, "sinks": false}}, "scans": {"recon": {"reports": "ships", "uses": "unlimited"}}, "intel": {"uses": "unlimited", "places": true}}, "opponent": "friend", "level": null, "clock": null, "invite": "55ed32eafe9af8e07224fc6e0b625ef3c71b52a8d55f3c279cd945c0ed7b2757", "first": null, "score": [0, 0]}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',1,1.79819235473102879531e+09,'seated',0,'{"name": "tactical rival", "token": "79ce7711c781f10bee76b3a91cce0a20fdf9771f0c43f5d64e8b57fd7197dd1b", "watch": "5b4939b6b5584171da260a8dca8c5eb2c9c8276c06a7dd2ddd53587e1674810c"}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',2,1.79819235511380410199e+09,'seated',1,'{"name": "Ada", "token": "8db467efd429e53e6e5801d1d441091eea3d1b5cf2d6db1838d40740ef2435c9", "watch": "baa41fa1a4765b8170e1fe178df3c25141c122931ce4a348c396e2a4f5166156"}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',3,1.79819235843470191958e+09,'deployed',1,'{"fleet": "A1-G1, A3-B3, J5", "salt": "deba117d66911da2ec407a2c6ff71108"}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',4,1.7981923604611554146e+09,'deployed',0,'{"fleet": "A1-G1, A3-B3, J5", "salt": "9e1b94c410f066400030d9769c54009b"}');
INSERT INTO "events" VALUES('fe2cd25d18d0aec7',5,1.7981923604611554146e+09,'started',1,'{}');
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('608482fd7f269371');
INSERT INTO "games" VALUES('fe2cd25d18d0aec7');
INSERT INTO "games" VALUES('2087d03c8408d5ab');
COMMIT;
