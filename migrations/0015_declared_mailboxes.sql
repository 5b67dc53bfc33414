ALTER TABLE `accounts` ADD `declaration` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `entry` text;--> statement-breakpoint
ALTER TABLE `accounts` ADD `inherited` text;