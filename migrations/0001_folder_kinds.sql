ALTER TABLE `folders` ADD `kind` text DEFAULT 'own' NOT NULL;--> statement-breakpoint
ALTER TABLE `folders` ADD `owner` text;