import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Gap } from "../../../src/contracts/coverage";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { useAction } from "../../components/use-action";
import { formatDateTime } from "../../lib/format";
import { changeAccount } from "./queries";

interface GapNoticeProps {
  account: EmailAccount;
  gap: Gap;
  onSettings: (tab: string) => void;
  /** The button that mends a login. */
  loginRemedy: ReactNode;
  fullScanButton: (label?: string) => ReactNode;
}

function TrustButton({ account, authservId }: { account: EmailAccount; authservId: string }): ReactNode {
  const trust = useAction({
    run: () => changeAccount(account, { authservIds: [...account.authservIds, authservId] }),
    success: { title: `${authservId} Is Trusted`, description: "The next Full Scan judges earlier mail again." },
    failure: "Failed to change the trusted names",
  });
  return (
    <Button size="sm" busy={trust.isPending} onClick={() => trust.mutate()}>
      Trust It
    </Button>
  );
}

/** One thing that is not being checked in an account, with the button that mends it. */
export function GapNotice({ account, gap, onSettings, loginRemedy, fullScanButton }: GapNoticeProps): ReactNode {
  const { kind, message, subject, since } = gap;
  const isIdle = account.isActive && account.status !== "syncing";
  const settingsButton = (tab: string, label: string): ReactNode => (
    <Button size="sm" onClick={() => onSettings(tab)}>
      {label}
    </Button>
  );
  switch (kind) {
    case "failing": {
      const isOurFault = !account.failure || ["storage", "internal"].includes(account.failure.code);
      return (
        <Notice
          tone="danger"
          title={since ? `Not protected since ${formatDateTime(since)}` : undefined}
          action={!isOurFault && loginRemedy}
        >
          {message}{" "}
          {account.failure?.hasStoppedTrying
            ? "Inboxmoat has stopped trying until this is fixed."
            : "Inboxmoat keeps trying."}
        </Notice>
      );
    }
    case "no_mail":
      return (
        <Notice tone="danger" className="wrap-anywhere">
          {message}
        </Notice>
      );
    case "not_scanned":
      return (
        isIdle && (
          <Notice title="Not scanned yet" action={fullScanButton()}>
            Protection begins with a first scan.
          </Notice>
        )
      );
    case "history":
      return (
        <Notice tone="warning" action={isIdle && fullScanButton("Run Full Scan")}>
          {message}
        </Notice>
      );
    case "folder":
      return (
        <Notice tone="warning" className="wrap-anywhere" action={settingsButton("folders", "Choose Folders")}>
          {message}
        </Notice>
      );
    case "authserv":
      return (
        <Notice
          tone="warning"
          className="wrap-anywhere"
          action={subject ? <TrustButton account={account} authservId={subject} /> : settingsButton("trust", "Review")}
        >
          {message} {subject && "Trust the new name only if it is your mail provider's."}
        </Notice>
      );
    case "paused":
      return (
        <Notice tone="warning">
          Paused: new mail is not checked while this account is inactive.{" "}
          {account.declaration === "withdrawn" && "Its entry was taken out of the config file. Nothing was deleted."}
        </Notice>
      );
    default:
      return <Notice tone="warning">{message}</Notice>;
  }
}
