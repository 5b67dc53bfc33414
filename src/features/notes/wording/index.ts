import type { Language } from "../../../contracts/languages";
import type { en } from "./languages/en";

export type MessageKey = keyof typeof en;
export type Messages = Record<MessageKey, string>;

/** Gives a message in one language, with its arguments filled in. */
export type Say = (key: MessageKey, values?: Record<string, string | number>) => string;

export const CATALOGUES: Record<Language, () => Promise<Messages>> = {
  en: async () => (await import("./languages/en")).en,
  de: async () => (await import("./languages/de")).de,
  fr: async () => (await import("./languages/fr")).fr,
  es: async () => (await import("./languages/es")).es,
  pt: async () => (await import("./languages/pt")).pt,
  nl: async () => (await import("./languages/nl")).nl,
  it: async () => (await import("./languages/it")).it,
  ja: async () => (await import("./languages/ja")).ja,
};

export async function wordingIn(language: Language): Promise<Say> {
  const [{ IntlMessageFormat }, messages] = await Promise.all([import("intl-messageformat"), CATALOGUES[language]()]);
  return (key, values) => String(new IntlMessageFormat(messages[key], language).format(values));
}
