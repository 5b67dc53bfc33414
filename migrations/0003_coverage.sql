ALTER TABLE `accounts` ADD `folder_faults` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `reported_gaps` text;--> statement-breakpoint
ALTER TABLE `breach_checks` ADD `settings_hash` text;