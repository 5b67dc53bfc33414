CREATE TABLE `outages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`account_id` integer,
	`started_at` integer NOT NULL,
	`ended_at` integer NOT NULL,
	`is_upper_bound` integer DEFAULT false NOT NULL,
	`reason` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outages_account` ON `outages` (`account_id`);--> statement-breakpoint
CREATE TABLE `uptime` (
	`id` integer PRIMARY KEY NOT NULL,
	`first_started_at` integer NOT NULL,
	`started_at` integer NOT NULL,
	`stopped_at` integer
);
--> statement-breakpoint
ALTER TABLE `alert_channels` ADD `sends_report` integer DEFAULT false NOT NULL;