import { Building2, FolderArchive, Server } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { KnownProvider } from "../../../src/contracts/providers";
import { Badge } from "../../components/badge";
import { ChoiceButton } from "../../components/choice-button";
import { Dialog } from "../../components/dialog";
import { useToast } from "../../components/toast";
import { useUser } from "../../lib/session";
import { FilesForm } from "./files-form";
import { type DetectSettingsProps, ImapForm } from "./imap-form";

const DESCRIPTIONS = {
  choose: "Inboxmoat only reads your mail until you tell it to act.",
  imap: "The sign-in is tested before anything is saved.",
  files: "The files are only read. Threats in them are listed, never moved.",
};

interface ConnectDialogProps {
  onClose: () => void;
  startsAtImap?: boolean;
  chosenProvider?: KnownProvider;
  oauthOptions?: ReactNode;
  onChooseOffice: () => void;
  DetectSettings?: ComponentType<DetectSettingsProps>;
}

export function ConnectDialog({
  onClose,
  startsAtImap,
  chosenProvider,
  oauthOptions,
  onChooseOffice,
  DetectSettings,
}: ConnectDialogProps): ReactNode {
  const toast = useToast();
  const { role } = useUser();
  const [step, setStep] = useState<keyof typeof DESCRIPTIONS>(startsAtImap ? "imap" : "choose");
  const [chosen, setChosen] = useState(chosenProvider);
  const form = {
    onBack: () => {
      setChosen(undefined);
      setStep("choose");
    },
    onConnected: (account: EmailAccount) => {
      toast({ title: "Account Connected", description: `${account.email} has been connected successfully!` });
      onClose();
    },
  };
  return (
    <Dialog title="Connect Email Account" description={DESCRIPTIONS[step]} onClose={onClose}>
      {step === "imap" && <ImapForm {...form} chosen={chosen} DetectSettings={DetectSettings} />}
      {step === "files" && <FilesForm {...form} />}
      {step === "choose" && (
        <>
          <ChoiceButton
            icon={Server}
            title="Any Email Provider"
            badge={<Badge tone="success">Recommended</Badge>}
            description="Over IMAP: Gmail, iCloud, Fastmail, Yahoo, your own server and more."
            onClick={() => setStep("imap")}
          />
          {oauthOptions}
          {role === "admin" && (
            <div className="flex flex-col gap-2">
              <p className="eyebrow">For admins</p>
              <ChoiceButton
                icon={Building2}
                title="Microsoft 365 for an Office"
                description="Many mailboxes through one app registration, with no sign-in for each."
                onClick={onChooseOffice}
              />
              <ChoiceButton
                icon={FolderArchive}
                title="Mail Files on This Server"
                description="An mbox or Maildir, such as a Google Takeout archive. Read-only."
                onClick={() => setStep("files")}
              />
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
