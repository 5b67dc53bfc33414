import { readFileSync, statSync } from "node:fs";
import { messageOf, UserError } from "../../platform/errors";

const MOST_BYTES = 4096;

/** Without what an editor adds around it. `source` names where it came from, as the start of a sentence. */
export function passwordIn(text: string, source: string): string {
  const password = text.trim();
  if (password === "") throw new UserError("invalid", `${source} is empty.`);
  if (/[\p{Cc}\uFFFD]/u.test(password))
    throw new UserError("invalid", `${source} must hold only the password, on one line, in UTF-8.`);
  return password;
}

export function readPasswordFile(path: string): string {
  const source = `The password file ${path}`;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UserError("invalid", `${source} does not exist.`);
    // Docker makes a folder in place of a mounted file that is missing.
    if (!stats.isFile() || stats.size > MOST_BYTES) throw new UserError("invalid", `${source} is not a short file.`);
    return passwordIn(readFileSync(path, "utf8"), source);
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError("invalid", `${source} cannot be read: ${messageOf(error)}`);
  }
}
