import { z } from "zod";

/** The languages in which a mailbox's owner can be written to. */
export const Language = z.enum(["en", "de", "fr", "es", "pt", "nl", "it", "ja"]);
export type Language = z.infer<typeof Language>;

export const DEFAULT_LANGUAGE: Language = "en";

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  de: "German",
  fr: "French",
  es: "Spanish",
  pt: "Portuguese",
  nl: "Dutch",
  it: "Italian",
  ja: "Japanese",
};
