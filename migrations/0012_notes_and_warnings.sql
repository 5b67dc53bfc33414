CREATE TABLE `digest_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`threat_id` integer NOT NULL,
	`note_key` text NOT NULL,
	`state` text NOT NULL,
	`created_at` integer NOT NULL,
	`used_at` integer,
	FOREIGN KEY (`threat_id`) REFERENCES `threats`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `digest_entries_threat` ON `digest_entries` (`threat_id`);--> statement-breakpoint
CREATE TABLE `notes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`account_id` integer,
	`key` text NOT NULL,
	`state` text NOT NULL,
	`message_id_header` text NOT NULL,
	`content_hash` text NOT NULL,
	`draft` text,
	`path` text NOT NULL,
	`uid_validity` integer,
	`uid_next` integer,
	`failure` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notes_key` ON `notes` (`account_id`,`key`);--> statement-breakpoint
CREATE UNIQUE INDEX `notes_message_id` ON `notes` (`message_id_header`);--> statement-breakpoint
CREATE INDEX `notes_state` ON `notes` (`account_id`,`state`);--> statement-breakpoint
CREATE TABLE `warnings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`account_id` integer NOT NULL,
	`message_id` integer NOT NULL,
	`action_id` integer,
	`keyword` text,
	`state` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`action_id`) REFERENCES `actions`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `warnings_message` ON `warnings` (`message_id`);--> statement-breakpoint
CREATE INDEX `warnings_account` ON `warnings` (`account_id`);--> statement-breakpoint
CREATE TABLE `__new_policies` (
	`account_id` integer PRIMARY KEY NOT NULL,
	`level` text,
	`mark_level` text,
	`digest` integer DEFAULT false NOT NULL,
	`active_since` integer NOT NULL,
	`paused_at` integer,
	`pause_reason` text,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_policies`("account_id", "level", "active_since", "paused_at", "pause_reason") SELECT "account_id", "level", "active_since", "paused_at", "pause_reason" FROM `policies`;--> statement-breakpoint
DROP TABLE `policies`;--> statement-breakpoint
ALTER TABLE `__new_policies` RENAME TO `policies`;
