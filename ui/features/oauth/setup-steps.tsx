import type { ReactNode } from "react";
import type { ProviderSetup } from "../../../src/contracts/oauth";
import type { OAuthProvider } from "../../../src/contracts/providers";
import { ConfigFilePlace } from "../../components/config-file-place";
import { CopyText } from "../../components/copy-text";
import { Notice } from "../../components/notice";
import { OutsideLink, Step, Steps } from "./steps";

interface Guide {
  console: { name: string; href: string };
  prepare: string;
  /** How to register the redirect address when it is the server's public one, and when it is on loopback. */
  publicRedirect: string;
  loopbackRedirect: string;
  warning: string;
}

const YAHOO_REDIRECT = "Give it this redirect address:";

const GUIDES: Record<OAuthProvider, Guide> = {
  gmail: {
    console: { name: "Google Cloud console", href: "https://console.cloud.google.com/apis/credentials" },
    prepare: "make a project, and fill in its consent screen with the scope https://mail.google.com/.",
    publicRedirect: "Create an OAuth client of the type Web application, with this redirect address:",
    loopbackRedirect: "Create an OAuth client of the type Desktop app. That type allows this redirect address:",
    warning: "Publish the app. While it is in Testing, Google ends every sign-in after 7 days.",
  },
  outlook: {
    console: { name: "Microsoft Entra admin center", href: "https://entra.microsoft.com/" },
    prepare: "register an application for any organisation and for personal accounts.",
    publicRedirect: "Create a client secret, and add the platform Web with this redirect address:",
    loopbackRedirect:
      "Allow public client flows, and add the platform Mobile and desktop applications with this redirect address:",
    warning: "Microsoft accepts no password or app password over IMAP, so there is no way around these steps.",
  },
  yahoo: {
    console: { name: "Yahoo Developer Network", href: "https://developer.yahoo.com/apps/" },
    prepare: "create an app with the permissions Mail (read and write) and OpenID Connect (email).",
    publicRedirect: YAHOO_REDIRECT,
    loopbackRedirect: YAHOO_REDIRECT,
    warning: "Yahoo grants the Mail permission only after a review and a signed agreement.",
  },
};

/** What an admin does, once, so that everyone on the server can sign in to a provider. */
export function SetupSteps({ setup }: { setup: ProviderSetup }): ReactNode {
  const { provider, redirectUri, isPublicRedirect } = setup;
  const guide = GUIDES[provider];
  const keys = provider === "outlook" && !isPublicRedirect ? ["client_id"] : ["client_id", "client_secret"];
  return (
    <>
      <Steps>
        <Step>
          <p>
            In the <OutsideLink href={guide.console.href}>{guide.console.name}</OutsideLink>, {guide.prepare}
          </p>
        </Step>
        <Step>
          <p>{isPublicRedirect ? guide.publicRedirect : guide.loopbackRedirect}</p>
          <CopyText label="redirect address" text={redirectUri} />
        </Step>
        <Step>
          <p>
            Set {keys.map((key) => `${provider}.${key}`).join(" and ")} in the config file, and restart Inboxmoat.{" "}
            <ConfigFilePlace />
          </p>
          <CopyText label="settings" text={[`[${provider}]`, ...keys.map((key) => `${key} = "..."`)].join("\n")} />
        </Step>
      </Steps>
      <Notice tone="warning">{guide.warning}</Notice>
    </>
  );
}
