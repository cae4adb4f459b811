CREATE TABLE `erased_players` (
	`player_id` text PRIMARY KEY NOT NULL
);
