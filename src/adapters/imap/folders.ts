import type { ListResponse } from "imapflow";
import type { FolderRole } from "../../contracts/accounts";
import { CHECK_NAME, MailError, QUARANTINE_NAME, type SourceFolder } from "../mail-source";
import type { ImapSession } from "./session";

const ROLES: Record<string, FolderRole> = {
  "\\Sent": "sent",
  "\\Drafts": "drafts",
  "\\Trash": "trash",
  "\\Junk": "junk",
  "\\Archive": "archive",
  "\\All": "virtual",
  "\\Flagged": "virtual",
  "\\Important": "virtual",
};

/** Mail apps each make their own Sent and Trash beside the server's, and imapflow names only one of a kind. */
const SECOND_NAMES: Record<string, FolderRole> = {
  sent: "sent",
  "sent items": "sent",
  "sent messages": "sent",
  trash: "trash",
  "deleted items": "trash",
  "deleted messages": "trash",
  junk: "junk",
  spam: "junk",
  "junk e-mail": "junk",
  "junk email": "junk",
  drafts: "drafts",
};

function roleOf({ path, name, flags, parent, specialUse }: ListResponse): FolderRole {
  if (path.toUpperCase() === "INBOX") return "inbox";
  const flagged = [...flags].map((flag) => ROLES[flag]).find(Boolean);
  if (flagged) return flagged;
  // "Projects/Trash" is the user's own folder: taking it for the bin would leave it unscanned, and delete mail into it.
  const isTopLevel = parent.every((part) => /^(INBOX|\[.*\])$/i.test(part));
  return (isTopLevel && (ROLES[specialUse ?? ""] ?? SECOND_NAMES[name.toLowerCase()])) || "other";
}

/** Proton Bridge lets folders be made under this one alone. */
const FOLDERS_ROOT = "Folders";
const NAMES_A_VIEW = /^\W*(virtual|views?|search(es)?|saved.?search(es)?)\W*$/i;

const isSelectable = ({ flags }: ListResponse): boolean => ![...flags].some((flag) => /^\\noselect$/i.test(flag));

/** Where a folder of this name may lie among the user's own, the usual place first. */
function ownPaths({ ownPrefix }: ImapSession, listed: ListResponse[], name: string): string[] {
  // The root holds no mail itself, so a server may list only what lies under it.
  const root = listed.find(({ path }) => path === FOLDERS_ROOT);
  const sign = root ? !isSelectable(root) && root : listed.find(({ parent }) => parent[0] === FOLDERS_ROOT);
  return [ownPrefix + name, ...(sign ? [`${FOLDERS_ROOT}${sign.delimiter}${name}`] : [])];
}

/** The namespace with the longest prefix that fits, unless that is the user's main one. */
function otherNamespaceOf({ client, ownPrefix }: ImapSession, { path, delimiter }: ListResponse) {
  const { personal, other, shared } = client.namespaces ?? {};
  const [fitting] = [
    ...(personal || []).map(({ prefix }) => ({ prefix, kind: "own" as const })),
    ...(other || []).map(({ prefix }) => ({ prefix, kind: "shared" as const })),
    ...(shared || []).map(({ prefix }) => ({ prefix, kind: "public" as const })),
  ]
    .filter(({ prefix }) => `${path}${delimiter}`.startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length);
  const isMain = path.toUpperCase() === "INBOX" || (fitting?.kind === "own" && fitting.prefix === ownPrefix);
  return isMain ? undefined : fitting;
}

function describe(session: ImapSession, folder: ListResponse): SourceFolder {
  const { path, delimiter } = folder;
  const namespace = otherNamespaceOf(session, folder);
  // A colleague's Trash or Sent is not the user's, whatever it is marked as.
  if (namespace?.kind === "public") return { path, role: "other", kind: "public" };
  if (namespace?.kind === "shared") {
    return { path, role: "other", kind: "shared", owner: path.slice(namespace.prefix.length).split(delimiter)[0] };
  }
  // Gmail's archive is no folder of its own: mail without a label shows in All Mail alone.
  if (session.has("X-GM-EXT-1") && folder.flags.has("\\All")) return { path, role: "archive", kind: "view" };
  const role = namespace && NAMES_A_VIEW.test(namespace.prefix) ? "virtual" : roleOf(folder);
  // Nothing tells Dovecot's virtual folders from a second store of mail. One of unknown name is scanned as mail, and
  // treated with the care that a view needs.
  const isView = role === "virtual" || (namespace && !/archiv/i.test(namespace.prefix));
  if (!isView && folder.name.trim().toLowerCase() === CHECK_NAME.toLowerCase())
    return { path, role: "check", kind: "own" };
  return { path, role, kind: isView ? "view" : "own" };
}

/** Of several folders with one role, the one that the server marks comes first. */
export async function listFolders(session: ImapSession): Promise<SourceFolder[]> {
  const listed = await session.run((client) => client.list());
  const selectable = [...new Map(listed.filter(isSelectable).map((folder) => [folder.path, folder])).values()];
  const folders = selectable.map((folder) => describe(session, folder));
  const quarantine = ownPaths(session, listed, QUARANTINE_NAME).find((path) =>
    folders.some((one) => one.path === path),
  );
  // A mail client deletes a folder by moving it under Trash.
  const bins = selectable.filter((_, index) => folders[index]?.role === "trash").map((bin) => bin.path + bin.delimiter);
  return folders.map((folder): SourceFolder => {
    if (folder.path === quarantine) return { ...folder, role: "quarantine" };
    return bins.some((bin) => folder.path.startsWith(bin)) ? { ...folder, role: "trash" } : folder;
  });
}

/** Returns the folder's full path. */
export async function createOwnFolder(session: ImapSession, name: string): Promise<string> {
  const create = async (path: string): Promise<string> =>
    (await session.run((client) => client.mailboxCreate(path))).path;
  try {
    return await create(session.ownPrefix + name);
  } catch (error) {
    if (!(error instanceof MailError) || error.code !== "command_refused") throw error;
    const [, elsewhere] = ownPaths(session, await session.run((client) => client.list()), name);
    if (!elsewhere) throw error;
    return create(elsewhere);
  }
}
