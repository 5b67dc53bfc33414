// A scanner has to stop somewhere, and an attacker can put the payload just beyond.
import { signal } from "../signal";
import type { Attached } from "./evidence";

export const pastLimit = signal<Attached>({
  id: "attachment.past_limit",
  summary: "The message passes a reading limit that honest mail never meets, such as a thousand parts.",
  weight: 4,
  floor: "medium",
  advice: "Do not open its attachments or links.",
  find: ({ body }) => body.excesses.map((excess) => `${excess} That keeps scanners from reading all of it.`),
});
