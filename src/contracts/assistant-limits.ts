// What ARIA may be sent, and what it may link to. No zod here, so that the UI can import it.

export const MAX_MESSAGE_LENGTH = 4000;

const SCREEN =
  /^\/(|scan|(threats|messages)(\/\d+)?|check|questions|review|monthly-report|email-accounts|security-(heatmap|dashboard)|gamification|actions|support|privacy|settings\/[a-z-]+)$/;

/** Filters and tabs. Other parameters, such as an OAuth code, would make a screen do something. */
const VIEW_PARAMETERS = "level type status accountId campaign q since until sort kind month connect settings tab".split(
  " ",
);

/** Help and account pages only: a provider's sign-in and user-content hosts can serve an attacker's consent form. */
const PROVIDER_PAGE = new RegExp(
  `^https://((${[
    "(myaccount|support|developers|console\\.cloud)\\.google",
    "(account|support|learn|entra)\\.microsoft",
    "(help|developer)\\.yahoo",
    "(account|support)\\.apple",
  ].join("|")})\\.com(/[\\w/-]*)?|login\\.yahoo\\.com/account/security)$`,
);

export function isScreenLink(href: string): boolean {
  const [, path = "", query] = href.match(/^([^?]*)(?:\?([\w=&%.+*-]*))?$/) ?? [];
  return SCREEN.test(path) && [...new URLSearchParams(query).keys()].every((key) => VIEW_PARAMETERS.includes(key));
}

/** Without a query, which could redirect or carry something away. */
export const isProviderLink = (href: string): boolean => PROVIDER_PAGE.test(href);

export const isAllowedLink = (href: string): boolean => isScreenLink(href) || isProviderLink(href);

/** Some servers pass a reasoning model's thoughts on as part of the reply, at times with only the closing tag. */
export const withoutReasoning = (text: string): string =>
  (text.split("</think>").at(-1) ?? "").replace(/^\s*<think>[\s\S]*/, "").trim();
