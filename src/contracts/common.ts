import { z } from "zod";

/** Ids are numbers, and are accepted as text too. */
export const Id = z.coerce.number<number | string>().int().positive();

/** A malformed id names nothing, and so is a 404 like any other. */
export const IdParams = z.object({ id: Id.catch(0) });

export const IsoTime = z.iso.datetime();

/** Looser than `z.email()`, since home servers have addresses such as `me@nas`. */
export const EmailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@<>,;\p{Cc}]+@[^\s@<>,;\p{Cc}]+$/u, "must be an email address, such as name@example.com");

export const Done = z.object({ message: z.string() });

/** One of the `faults` of a 400. `message` goes on from the field's name: "must be at most 65535". */
export interface Fault {
  /** Null for the request as a whole. */
  field: string | null;
  message: string;
}
