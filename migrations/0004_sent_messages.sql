CREATE TABLE `sent_messages` (
	`account_id` integer NOT NULL,
	`message_id_header` text NOT NULL,
	PRIMARY KEY(`message_id_header`, `account_id`),
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sent_messages_account` ON `sent_messages` (`account_id`);