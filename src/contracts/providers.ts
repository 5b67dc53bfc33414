// What is known of the large mail providers. No zod here, so that the UI can import it cheaply.

export interface KnownProvider {
  name: string;
  /** Each serves IMAP over TLS on port 993. */
  host: string;
  /** The domains of its users' addresses, each by name: under another ending, a brand may be another company's. */
  domains: RegExp;
  /** What it signs its Authentication-Results with. An id also covers its subdomains. */
  authservId?: string;
  /** `app`: the everyday password is refused. `none`: only OAuth works. */
  password?: "app" | "none";
}

/** Matches each name under each of its endings. */
function anyOf(endings: Record<string, string>): RegExp {
  const domains = Object.entries(endings).flatMap(([name, list]) => list.split(" ").map((end) => `${name}.${end}`));
  return new RegExp(`^(${domains.join("|").replaceAll(".", "\\.")})$`);
}

const KNOWN_PROVIDERS: KnownProvider[] = [
  {
    name: "Gmail",
    host: "imap.gmail.com",
    domains: /^(gmail|googlemail)\.com$/,
    authservId: "mx.google.com",
    password: "app",
  },
  {
    name: "Outlook",
    host: "outlook.office365.com",
    domains: anyOf({
      msn: "com",
      outlook:
        "com at be cl cz de dk es fr hu ie in it jp kr my ph pt sa sg sk co.id co.il co.th com.ar com.au com.br com.tr com.vn",
      hotmail:
        "com be ca cl cz de dk es fi fr gr hu it nl no se co.id co.il co.in co.jp co.kr co.th co.uk co.za com.ar com.au com.br com.hk com.tr com.tw",
      live: "com at be ca cl cn de dk fi fr hk ie in it jp nl no ru se co.kr co.uk co.za com.ar com.au com.mx com.my com.pt com.sg",
    }),
    authservId: "mx.microsoft.com",
    password: "none",
  },
  {
    name: "Yahoo",
    host: "imap.mail.yahoo.com",
    domains: anyOf({
      yahoo:
        "com ca de es fr gr ie in it se co.id co.in co.nz co.uk com.ar com.au com.br com.hk com.mx com.ph com.sg com.tw com.vn",
      ymail: "com",
      rocketmail: "com",
    }),
    authservId: "yahoo.com",
    password: "app",
  },
  { name: "Yahoo! JAPAN", host: "imap.mail.yahoo.co.jp", domains: /^(yahoo\.co|ymail\.ne)\.jp$/ },
  {
    name: "AOL",
    host: "imap.aol.com",
    domains: anyOf({ aol: "com de es fr it se co.nz co.uk com.ar com.au com.br com.mx", aim: "com" }),
    password: "app",
  },
  {
    name: "iCloud",
    host: "imap.mail.me.com",
    domains: /^(icloud|me|mac)\.com$/,
    authservId: "icloud.com",
    password: "app",
  },
  {
    name: "Fastmail",
    host: "imap.fastmail.com",
    domains: /^fastmail\.(com|fm)$/,
    authservId: "messagingengine.com",
    password: "app",
  },
  { name: "GMX", host: "imap.gmx.net", domains: /^gmx\.(net|de|at|ch)$/, authservId: "gmx.net" },
  { name: "GMX", host: "imap.gmx.com", domains: /^gmx\.(com|us|fr|es|co\.uk)$/ },
  { name: "WEB.DE", host: "imap.web.de", domains: /^web\.de$/ },
  { name: "Zoho", host: "imap.zoho.com", domains: /^zoho(mail)?\.com$/ },
  { name: "Zoho", host: "imap.zoho.eu", domains: /^zoho(mail)?\.eu$/ },
  { name: "mailbox.org", host: "imap.mailbox.org", domains: /^mailbox\.org$/ },
  {
    name: "Posteo",
    host: "posteo.de",
    domains: anyOf({ posteo: "de at be ch co.uk com dk es eu fi it me net nl no org se uk us" }),
  },
  { name: "Yandex", host: "imap.yandex.com", domains: /^(yandex\.(com|ru)|ya\.ru)$/ },
];

export const providerOfAddress = (email: string): KnownProvider | undefined =>
  KNOWN_PROVIDERS.find(({ domains }) => domains.test(email.trim().toLowerCase().split("@")[1] ?? ""));

export const providerOfHost = (host: string | null): KnownProvider | undefined =>
  KNOWN_PROVIDERS.find((provider) => provider.host === host);

export const OAUTH_PROVIDERS = ["gmail", "outlook", "yahoo"] as const;
export type OAuthProvider = (typeof OAUTH_PROVIDERS)[number];

export const OAUTH_NAMES: Record<OAuthProvider, string> = { gmail: "Gmail", outlook: "Outlook", yahoo: "Yahoo" };

export const isOAuthProvider = (name: unknown): name is OAuthProvider => OAUTH_PROVIDERS.some((id) => id === name);

/** The provider behind an OAuth choice, if an app password works there instead. */
export const appPasswordProvider = (id: string | null): KnownProvider | undefined =>
  KNOWN_PROVIDERS.find(({ name, password }) => isOAuthProvider(id) && name === OAUTH_NAMES[id] && password === "app");

/** Where an app password is made. Microsoft has none that works over IMAP. */
export const APP_PASSWORD_PAGES: Partial<Record<OAuthProvider, string>> = {
  gmail: "https://myaccount.google.com/apppasswords",
  yahoo: "https://login.yahoo.com/account/security",
};
