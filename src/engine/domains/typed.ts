// Addresses and domains as people type and paste them, in the form that mail is compared in.
import { domainToASCII } from "node:url";
import { EmailAddress } from "../../contracts/common";

/** Also from "Ann Lee <ann@shop.example>" and a mailto link. */
export function typedAddress(typed: string): string | undefined {
  const { data: address } = EmailAddress.safeParse(typed.match(/<([^<>]+)>$/)?.[1] ?? typed.replace(/^mailto:/i, ""));
  return address?.startsWith("*@") ? undefined : address;
}

/** Also from "@shop.example", "*.shop.example" and a whole link. */
export function typedDomain(typed: string): string | undefined {
  const bare = typed.replace(/^\*?[@.]|\.$/g, "");
  if (/^[^/]*@/.test(bare)) return undefined;
  const host = /[/:]/.test(bare) ? URL.parse(bare.includes("://") ? bare : `https://${bare}`)?.hostname : bare;
  const domain = domainToASCII(host ?? "").replace(/^www\.(?=.*\.)/, "");
  return /^[a-z0-9_-]+(?:\.[a-z0-9_-]+)*$/.test(domain) ? domain : undefined;
}
