// Text and links that a relay or a company's gateway added. Only their stock phrases are removed, never what stands
// near them, so that a sender can hide nothing behind one.
import type { Body } from "../parse/body";
import type { Relay } from "./relay";

const GATEWAY_BANNER =
  /(?:caution|warning|external(?: e-?mail)?)?\W{0,3}this (?:e-?mail|message) (?:originated|came|is|was sent) from (?:outside|an external)[\w ]{0,40}\.|do not (?:click|open) (?:on )?(?:any )?(?:links|attachments)[\w ,]{0,40} unless you (?:recogni[sz]e|know|trust) the sender(?: and know the content is safe)?|you don.t often get email from \S+ learn why this is important/gi;

const RELAY_BANNER =
  /you received this message because you are subscribed to (?:a topic in )?the google groups "[^"\n]{1,60}" group|to unsubscribe from this (?:group|topic)[a-z ]{0,40}, (?:send an email to|visit)|to view this discussion (?:on the web )?visit|^\S{1,40} mailing list(?: -- \S+)?$|to unsubscribe send an email to|this email was sent to \S+ (?:\([^)\n]{0,60}\) )?from \S+|and has been forwarded by addy\.io|(?:click here )?to deactivate this alias|duckduckgo (?:removed|did not detect) \w+ trackers?/gim;

const RELAY_PAGE = /^(?:https?:\/\/|mailto:[^@]*@)([\w.-]+)(.*)/i;
const LIST_PAGE = /^$|\/(?:mailman|listinfo|postorius)\/|\/d\/(?:msgid|optout|topic)\b/;

export function withoutBanners(body: Body, relay: Relay | null): Body {
  const hasGatewayBanner = /outside|external|often get/i.test(body.text.slice(0, 300));
  if (!hasGatewayBanner && (!relay || relay.kind === "forwarder")) return body;
  const isRelays = (href: string): boolean => {
    const [, host = "", path = ""] = RELAY_PAGE.exec(href) ?? [];
    return (
      relay?.isPlausible === true && relay.owns(host.toLowerCase()) && (relay.kind === "alias" || LIST_PAGE.test(path))
    );
  };
  const text = hasGatewayBanner ? body.text.replace(GATEWAY_BANNER, "") : body.text;
  return {
    ...body,
    text: relay ? text.replace(RELAY_BANNER, "") : text,
    anchors: body.anchors.filter(({ href }) => !isRelays(href)),
  };
}
