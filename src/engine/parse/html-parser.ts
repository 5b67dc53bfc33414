// htmlparser2 as mail needs it. Most of a newsletter is attributes, and copying them all takes longer than the rest.
import { type Handler, Parser, Tokenizer } from "htmlparser2";

/** Values have their entities still encoded. */
export class Attributes {
  style: string | undefined;
  class: string | undefined;
  id: string | undefined;
  href: string | undefined;
  /** The others, if the element has any that are not mere layout. */
  more: Map<string, string> | undefined;
}

// Written out, since only such a pattern is compiled ahead of time.
const LAYOUT = /(?:align|valign|border|cellpadding|cellspacing|width|height|role|target|rel|dir|lang|title)=/y;
const LAYOUT_NAMES: string[] = LAYOUT.source.match(/\w+/g) ?? [];

export const mayHave = (attributes: Attributes, name: string): boolean =>
  LAYOUT_NAMES.includes(name) || (attributes.more?.get(name) ?? attributes[name as "style"]) !== undefined;

interface Position {
  buffer: string;
  index: number;
}

/** The library steps through text and attribute values a character at a time. It is given each document in one piece. */
// @ts-expect-error: the method is private to the library. Were it renamed, this would only be slower.
class SkippingTokenizer extends Tokenizer {
  protected override fastForwardTo(this: Position, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  }
}

export class MailParser extends Parser {
  /** Of the tag that was opened last. */
  attributes: Attributes = new Attributes();
  private name = "";
  private value = "";

  constructor(
    private readonly html: string,
    handler: Partial<Handler>,
  ) {
    super(handler, { decodeEntities: false, Tokenizer: SkippingTokenizer as unknown as typeof Tokenizer });
  }

  override onopentagname(start: number, end: number): void {
    this.attributes = new Attributes();
    super.onopentagname(start, end);
  }

  override onattribname(start: number, end: number): void {
    LAYOUT.lastIndex = start;
    this.value = "";
    if (this.html.startsWith("style=", start)) this.name = "style";
    else this.name = LAYOUT.test(this.html) ? "" : this.html.slice(start, end).toLowerCase();
  }

  override onattribdata(start: number, end: number): void {
    if (this.name !== "") this.value = this.html.slice(start, end);
  }

  override onattribend(): void {
    const { attributes, name, value } = this;
    if (name === "") return;
    if (name === "style") attributes.style ??= value;
    else if (name === "class") attributes.class ??= value;
    else if (name === "href") attributes.href ??= value;
    else if (name === "id") attributes.id ??= value;
    else {
      attributes.more ??= new Map();
      attributes.more.getOrInsert(name, value);
    }
  }
}
