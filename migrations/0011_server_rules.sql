CREATE TABLE `__new_rules` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer,
	`action` text NOT NULL,
	`field` text NOT NULL,
	`value` text NOT NULL,
	`allows_unauthenticated` integer NOT NULL,
	`level` text NOT NULL,
	`action_id` integer,
	`declaration` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_rules`("id", "user_id", "action", "field", "value", "allows_unauthenticated", "level", "action_id", "created_at") SELECT "id", "user_id", "action", "field", "value", "allows_unauthenticated", "level", "action_id", "created_at" FROM `rules`;--> statement-breakpoint
DROP TABLE `rules`;--> statement-breakpoint
ALTER TABLE `__new_rules` RENAME TO `rules`;--> statement-breakpoint
CREATE UNIQUE INDEX `rules_condition` ON `rules` (`user_id`,`field`,`value`);