import type { ReactNode } from "react";
import { ConfigFilePlace } from "../../components/config-file-place";
import { CopyText } from "../../components/copy-text";
import { OutsideLink, Step, Steps } from "./steps";

const COMMANDS = [
  "New-ServicePrincipal -AppId CLIENT_ID -ServiceId OBJECT_ID",
  "Add-MailboxPermission -Identity ADDRESS -User OBJECT_ID -AccessRights FullAccess",
];
const SETTINGS = ["[microsoft365]", 'tenant = "..."', 'client_id = "..."', 'client_secret = "..."'];

/** What an admin does, once, so that an organisation's mailboxes connect without a sign-in for each. */
export function OfficeSetup(): ReactNode {
  return (
    <Steps>
      <Step>
        <p>
          In the <OutsideLink href="https://entra.microsoft.com/">Microsoft Entra admin center</OutsideLink>, register
          an application for your organisation, and create a client secret.
        </p>
      </Step>
      <Step>
        <p>
          Give it the application permission IMAP.AccessAsApp of Office 365 Exchange Online, and grant admin consent.
        </p>
      </Step>
      <Step>
        <p>
          In Exchange Online PowerShell, run the first command once and the second for each mailbox. OBJECT_ID is the
          one under Enterprise applications, not App registrations.
        </p>
        {COMMANDS.map((command) => (
          <CopyText key={command} label={`${command.split(" ")[0]} command`} text={command} />
        ))}
      </Step>
      <Step>
        <p>
          Set these keys in the config file, and restart Inboxmoat. <ConfigFilePlace />
        </p>
        <CopyText label="Microsoft 365 settings" text={SETTINGS.join("\n")} />
      </Step>
    </Steps>
  );
}
