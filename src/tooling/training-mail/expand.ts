import type { Draft } from "../../adapters/sample/compose-message";
import { siteOf } from "../../engine/domains/site";
import { deliver } from "./delivery";
import { seededDice } from "./dice";
import { FOOTERS } from "./footers";
import { layOut } from "./layouts";
import type { Entry, Label } from "./notation";

export interface WrittenMessage {
  label: Label;
  draft: Draft;
}

export function expand(entry: Entry): WrittenMessage {
  const dice = seededDice(entry.from + entry.subject);
  const address = entry.from.replace(/^.*<|>$/g, "");
  const domain = address.slice(address.indexOf("@") + 1);
  const site = siteOf(domain);
  const name = dice.pick(FOOTERS[entry.language].names);
  const to = `${dice.pick(["mkeller", "jsilva", "post", "a.berg", "tk82"])}@${dice.pick(["home.example", "postbox.example"])}`;
  const reference = String(dice.number());
  const fill = (text: string): string =>
    text.replaceAll("{name}", name).replaceAll("{email}", to).replaceAll("{n}", reference);
  const { link, ...transport } = deliver(entry, { domain, site }, address, dice);
  const draft = {
    from: entry.from,
    to,
    subject: fill(entry.subject),
    isReply: entry.isReply,
    ...transport,
    ...layOut(entry, { site, fill, link }, dice),
  };
  return { label: entry.label, draft };
}
