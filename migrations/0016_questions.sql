CREATE TABLE `departures` (
	`message_id` integer PRIMARY KEY NOT NULL,
	`folder_id` integer NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`folder_id`) REFERENCES `folders`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `questions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`account_id` integer NOT NULL,
	`way` text NOT NULL,
	`key` text NOT NULL,
	`asker_email` text NOT NULL,
	`asker_account_id` integer,
	`message_id` integer,
	`forward_id` integer,
	`sender_email` text NOT NULL,
	`subject` text NOT NULL,
	`basis` text,
	`outcome` text,
	`threat_level` text,
	`refusal` text,
	`failure` text,
	`note_key` text,
	`asked_at` integer NOT NULL,
	`ended_at` integer,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`asker_account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`forward_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `questions_key` ON `questions` (`account_id`,`key`);--> statement-breakpoint
CREATE INDEX `questions_waiting` ON `questions` (`account_id`,`ended_at`);--> statement-breakpoint
CREATE INDEX `questions_message` ON `questions` (`message_id`);--> statement-breakpoint
CREATE INDEX `questions_forward` ON `questions` (`forward_id`);