CREATE TABLE `daily_scores` (
	`day` text NOT NULL,
	`score` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`day`, `score`)
);
