CREATE TABLE `scores` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`game_id` text NOT NULL,
	`finished_at` integer NOT NULL,
	`score` integer NOT NULL,
	`turns` integer NOT NULL,
	`unchecked` integer NOT NULL,
	`hints` integer NOT NULL,
	`outcome` text,
	`settings` text NOT NULL,
	PRIMARY KEY(`player_id`, `game_id`)
);
--> statement-breakpoint
CREATE INDEX `scores_by_score` ON `scores` (`player_id`,`game`,`score`,`finished_at`,`game_id`);--> statement-breakpoint
CREATE INDEX `scores_by_time` ON `scores` (`player_id`,`game`,`finished_at`,`game_id`);--> statement-breakpoint
CREATE TABLE `totals` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	`losses` integer NOT NULL,
	`points` integer NOT NULL,
	`high_score` integer NOT NULL,
	`bingos` integer NOT NULL,
	`hints` integer NOT NULL,
	`best_word` text,
	`best_word_score` integer,
	`letters` text NOT NULL,
	PRIMARY KEY(`player_id`, `game`)
);
--> statement-breakpoint
CREATE TABLE `words` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`word` text NOT NULL,
	`count` integer NOT NULL,
	`played_at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `game`, `word`)
);
--> statement-breakpoint
CREATE INDEX `words_by_time` ON `words` (`player_id`,`game`,`played_at`,`word`);