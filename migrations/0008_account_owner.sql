ALTER TABLE `accounts` ADD `owner_name` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `language` text DEFAULT 'en' NOT NULL;