CREATE TABLE `unindexed_messages` (
	`message_id` integer PRIMARY KEY NOT NULL,
	`account_id` integer NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `messages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `rules` ADD `action_id` integer;--> statement-breakpoint
ALTER TABLE `messages` ADD `reported_as` text;--> statement-breakpoint
CREATE VIRTUAL TABLE message_index USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize="ascii tokenchars '_'");--> statement-breakpoint
CREATE TRIGGER message_added AFTER INSERT ON messages BEGIN
	INSERT INTO unindexed_messages VALUES (new.id, new.account_id);
END;--> statement-breakpoint
CREATE TRIGGER message_changed AFTER UPDATE OF received_at, sender_email, sender_name, subject, authentication, link_hosts, attachments, similarity_hash ON messages
WHEN (old.received_at, old.sender_email, old.sender_name, old.subject, old.authentication, old.link_hosts, old.attachments, old.similarity_hash, old.engine_verdict ->> 'firstSender')
	IS NOT (new.received_at, new.sender_email, new.sender_name, new.subject, new.authentication, new.link_hosts, new.attachments, new.similarity_hash, new.engine_verdict ->> 'firstSender') BEGIN
	DELETE FROM message_index WHERE rowid = (max(0, min(old.received_at / 1000, 4294967295)) << 31) | old.id;
	INSERT OR IGNORE INTO unindexed_messages VALUES (new.id, new.account_id);
END;--> statement-breakpoint
CREATE TRIGGER message_removed AFTER DELETE ON messages BEGIN
	DELETE FROM message_index WHERE rowid = (max(0, min(old.received_at / 1000, 4294967295)) << 31) | old.id;
END;--> statement-breakpoint
INSERT INTO unindexed_messages SELECT id, account_id FROM messages ORDER BY id;
