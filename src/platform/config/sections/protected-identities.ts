import { IdentityDraft } from "../../../contracts/identities";
import { readEntry } from "../../../engine/knowledge/identity-entry";
import { section } from "../values";

const { name, addresses, domains } = IdentityDraft.shape;

export const protectedIdentityLists = {
  identities: section("A name or domains to protect in every user's mail. Repeat the block for each.", {
    name: name.meta({ ...name.meta(), examples: ["Jane Doe"] }),
    addresses: addresses.meta({ ...addresses.meta(), examples: [["jane@example.com"]] }),
    domains: domains.meta({ ...domains.meta(), examples: [["example.com"]] }),
  }).superRefine((draft, context) => {
    const read = readEntry(draft);
    if ("fault" in read) context.addIssue({ code: "custom", path: [read.field], message: read.fault, input: draft });
  }),
};
