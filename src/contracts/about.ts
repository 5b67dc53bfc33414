import { z } from "zod";
import { AssistantMode } from "./assistant";

const Optional = z.string().nullable();

export const About = z.object({
  version: z.string(),
  needsSetup: z.boolean(),
  assistant: AssistantMode,
  operator: z.object({
    name: Optional,
    contact: Optional,
    supportHours: Optional,
    responseTime: Optional,
    chatUrl: Optional,
  }),
  retention: z.object({ threatDays: z.number(), logDays: z.number() }),
});
export type About = z.infer<typeof About>;

/** The file that the server read at its start or, if it read none, the one that it would read. */
export const ConfigFile = z.object({ path: z.string(), isInUse: z.boolean() });
