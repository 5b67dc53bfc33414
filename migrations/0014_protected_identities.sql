CREATE TABLE `identity_excuses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`identity_id` integer NOT NULL,
	`signal` text NOT NULL,
	`sender` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`identity_id`) REFERENCES `protected_identities`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `identity_excuses_sender` ON `identity_excuses` (`user_id`,`sender`,`identity_id`,`signal`);--> statement-breakpoint
CREATE INDEX `identity_excuses_identity` ON `identity_excuses` (`identity_id`);--> statement-breakpoint
CREATE TABLE `protected_identities` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`addresses` text NOT NULL,
	`domains` text NOT NULL,
	`declaration` text,
	`created_at` integer NOT NULL
);
