import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Dialog } from "../../components/dialog";
import { Tabs } from "../../components/tabs";
import { hasMailServer } from "./account-identity";
import { DeclaredNotice } from "./declared";
import { FolderSettings } from "./folder-settings";
import { OwnerSettings } from "./owner-settings";
import { QuestionSettings } from "./question-settings";
import { TrustSettings } from "./trust-settings";
import { WatchSettings } from "./watch-settings";

interface AccountSettingsDialogProps {
  account: EmailAccount;
  tab: string;
  onTabChange: (tab: string) => void;
  onClose: () => void;
  policy: ReactNode;
  credentials: ReactNode;
  trustAdvice: ReactNode;
}

export function AccountSettingsDialog(props: AccountSettingsDialogProps): ReactNode {
  const { account, tab, onTabChange, onClose, policy, credentials, trustAdvice } = props;
  const tabs = [
    { value: "watching", label: "Watching", content: <WatchSettings account={account} /> },
    { value: "quarantine", label: "Quarantine", content: policy },
    ...(hasMailServer(account)
      ? [
          {
            value: "owner",
            label: "Owner",
            content: (
              <>
                <OwnerSettings account={account} />
                <QuestionSettings account={account} />
              </>
            ),
          },
        ]
      : []),
    { value: "folders", label: "Folders", content: <FolderSettings account={account} /> },
    { value: "trust", label: "Trust", content: <TrustSettings account={account} advice={trustAdvice} /> },
    ...(hasMailServer(account) ? [{ value: "credentials", label: "Credentials", content: credentials }] : []),
  ];
  return (
    <Dialog title="Account Settings" description={account.email} onClose={onClose}>
      <div className="min-h-96">
        <DeclaredNotice account={account} />
        <Tabs
          label="Account settings"
          tabs={tabs}
          value={tabs.some(({ value }) => value === tab) ? tab : "watching"}
          onChange={onTabChange}
        />
      </div>
    </Dialog>
  );
}
