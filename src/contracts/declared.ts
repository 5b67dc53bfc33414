import { z } from "zod";

/** `declared`: the config file controls it. `withdrawn`: its entry was taken out, which paused it. */
export const Declaration = z.enum(["declared", "withdrawn"]);
export type Declaration = z.infer<typeof Declaration>;
