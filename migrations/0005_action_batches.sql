ALTER TABLE `actions` ADD `batch_id` text;--> statement-breakpoint
CREATE INDEX `actions_batch` ON `actions` (`batch_id`);