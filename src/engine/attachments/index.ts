// Opens attachments, and what they hold, within fixed limits. It states facts and extracts content; signals judge them.
// Nothing is ever run.
import type { Limits } from "../analysis";
import { visibleOpening } from "../text/letters";
import { Allowance } from "./allowance";
import { isEicar } from "./eicar";
import { quoted, shortened } from "./names";
import { readFile } from "./read-file";
import {
  type AttachedFile,
  type AttachmentReport,
  type InspectedFile,
  type Member,
  mergeReports,
  type Reading,
} from "./report";
import { type FileKind, isArchive, kindOf } from "./true-type";

export { Allowance } from "./allowance";
export { picturesIn } from "./data-pictures";
export { type AttachedFile, type AttachmentLink, type AttachmentReport, mergeReports } from "./report";

const TEXT_LENGTH = 20_000;
const SLOW_KINDS: FileKind[] = ["pdf", "picture", "html", "svg", "rtf"];
const MAX_LINKS = 20_000;
const MAX_DOCUMENTS = 50;
const MAX_REASONS = 5;

class Inspection {
  readonly report = mergeReports();

  constructor(
    private readonly limits: Limits,
    private readonly allowance: Allowance,
  ) {}

  /** `outer` lists the files that hold this one, outermost first. */
  async inspect(file: InspectedFile, bytes: Buffer, outer: InspectedFile[]): Promise<void> {
    if (isEicar(bytes)) file.traits.eicar = "";
    if (file.kind === "message") {
      this.keep(this.report.messages, { source: file.name, bytes }, file);
      return;
    }
    if (this.limits.isHurried && SLOW_KINDS.includes(file.kind)) {
      this.skip(file, "was not opened, for want of time");
      return;
    }
    const { overruns } = this.allowance;
    const { kind, traits, text, html, links, members = [], unscanned } = await readFile(bytes, file, this.allowance);
    const source = file.name;
    file.kind = kind ?? file.kind;
    Object.assign(file.traits, traits);
    if (text?.trim()) this.keep(this.report.texts, { source, text: visibleOpening(text, TEXT_LENGTH) }, file);
    if (html) this.keep(this.report.htmlDocuments, { source, html }, file);
    this.addLinks(links ?? [], file);
    if (unscanned) this.skip(file, unscanned);
    if (traits?.locked !== undefined) this.skip(file, "is locked with a password");
    const unread = await this.inspectMembers(file, members, outer);
    if (this.allowance.overruns > overruns && outer.length === 0) {
      this.skip(file, `unpacks to more than ${Math.round(this.limits.archiveBytes / 2 ** 20)} MB`);
      if (this.allowance.isBomb(bytes.length)) file.traits.bomb = "unpacks to hundreds of times its size";
    } else if (unread && !unscanned && traits?.locked === undefined && this.allowance.overruns === overruns) {
      this.skip(file, unread);
    }
  }

  /** Says why, if some were left unread. */
  private async inspectMembers(file: InspectedFile, members: Member[], outer: InspectedFile[]): Promise<string | null> {
    if (members.length === 0) return null;
    const chain = [...outer, file];
    // A tar file inside gzip is one archive, not two.
    const levels = chain.filter(({ kind }, index) => !(kind === "tar" && chain[index - 1]?.kind === "gzip"));
    const archives = levels.filter(({ kind }) => isArchive(kind));
    const isTooDeep = levels.length > this.limits.archiveDepth;
    const [top = file] = chain;
    if (archives.length > 1 && archives.includes(file) && file.siblings < 3) top.traits.nested = file.name;
    if (archives.length > this.limits.archiveDepth) top.traits.bomb = `nests archives ${archives.length} levels deep`;
    let unread: string | null = null;
    for (const member of members) {
      if (this.allowance.files-- <= 0) return "holds too many files to read them all";
      const bytes = isTooDeep ? null : member.read();
      const name = shortened(member.name);
      const inner: InspectedFile = {
        name,
        container: top.name,
        siblings: members.length - 1,
        kind: bytes ? kindOf(bytes, name, "") : "unread",
        size: bytes?.length ?? member.size,
        inline: false,
        traits: {},
      };
      this.report.files.push(inner);
      if (bytes) await this.inspect(inner, bytes, chain);
      else if (isTooDeep) unread = `lies deeper than ${this.limits.archiveDepth} levels of archives`;
      else unread = "is damaged, or packed in a way that is not unpacked";
    }
    return unread;
  }

  private addLinks(links: NonNullable<Reading["links"]>, file: InspectedFile): void {
    const room = MAX_LINKS - this.report.links.length;
    for (const link of links.slice(0, room)) this.report.links.push({ ...link, source: file.name });
    if (links.length > room) this.skip(file, "has more links than are read");
  }

  private keep<Item>(list: Item[], item: Item, file: InspectedFile): void {
    if (list.length < MAX_DOCUMENTS) list.push(item);
    else this.skip(file, `was not read, as the message holds more than ${MAX_DOCUMENTS} such files`);
  }

  private skip({ name }: InspectedFile, reason: string): void {
    if (this.report.unscanned.length < MAX_REASONS) this.report.unscanned.push(`${quoted(name)} ${reason}.`);
  }
}

/** A message and those attached to it share one `allowance`. */
export async function inspectAttachments(
  files: AttachedFile[],
  limits: Limits,
  allowance: Allowance = new Allowance(limits.archiveBytes),
): Promise<AttachmentReport> {
  const inspection = new Inspection(limits, allowance);
  for (const { name: fullName, declaredType, bytes: content, inline } of files) {
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
    const name = shortened(fullName);
    const kind = kindOf(bytes, name, declaredType.toLowerCase());
    const file: InspectedFile = { name, container: null, siblings: 0, kind, size: bytes.length, inline, traits: {} };
    inspection.report.files.push(file);
    await inspection.inspect(file, bytes, []);
  }
  return inspection.report;
}
