CREATE TABLE `quarantine_exits` (
	`message_id` integer PRIMARY KEY NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `locations` ADD `mark` text;--> statement-breakpoint
ALTER TABLE `threats` ADD `raised_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- A message with a copy outside the quarantine may still be listed as quarantined. The next sync looks again.
UPDATE `messages` SET `is_displaced` = 1 WHERE `id` IN (
	SELECT `message_id` FROM `threats` JOIN `accounts` ON `accounts`.`id` = `threats`.`account_id`
	WHERE `status` = 'quarantined' AND `provider` NOT IN ('files', 'sample')
);
