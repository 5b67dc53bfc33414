import { Cron } from "croner";
import ipaddr from "ipaddr.js";
import { z } from "zod";

export const positive = z.int().positive();

export const webAddress = z.url({
  protocol: /^https?$/,
  error: "must be an address that starts with http:// or https://",
});

/** One of some words, however it is capitalised. */
export const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .meta({ enum: [...words] })
    .pipe(z.enum(words, `must be one of ${words.join(", ")}`));

export const addressOrRange = z
  .string()
  .refine(
    (text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text),
    'must be an IP address or a range, such as "172.16.0.0/12"',
  );

function isCron(pattern: string): boolean {
  try {
    return [5, 6].includes(pattern.trim().split(/\s+/).length) && new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

export const cronPattern = z
  .string()
  .refine(isCron, 'must be a cron pattern of five fields, or six with seconds, such as "*/15 * * * *"');

/** A `[table]` of the config file. Every key needs a default or `.optional()`, and `.describe()` for the example file. */
export const section = <Shape extends Record<string, z.ZodType>>(
  description: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> => z.strictObject(shape).describe(description);
