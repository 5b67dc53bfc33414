import { RefreshCw, Settings, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { Button, IconButton } from "../../components/button";
import { Card } from "../../components/card";
import { Fact, Facts } from "../../components/facts";
import { TimeAgo } from "../../components/time-ago";
import { Switch } from "../../components/toggle";
import { useAction } from "../../components/use-action";
import { classes } from "../../lib/classes";
import { formatNumber } from "../../lib/format";
import { AccountIdentity } from "./account-identity";
import { changeAccount } from "./queries";

interface AccountCardProps {
  account: EmailAccount;
  isSyncStarting: boolean;
  onSync: () => void;
  onSettings: () => void;
  onRemove: () => void;
  /** Its notices. */
  children?: ReactNode;
}

export function AccountCard(props: AccountCardProps): ReactNode {
  const { account, isSyncStarting, onSync, onSettings, onRemove, children } = props;
  const { failure } = account;
  const { unreadEmails } = account.coverage;
  const isDeclared = account.declaration === "declared";
  const setActive = useAction({
    run: (isActive: boolean) => changeAccount(account, { isActive }),
    success: { title: "Account status updated successfully!" },
    failure: "Failed to update account status.",
  });
  return (
    <Card
      aria-label={account.email}
      className={classes("flex flex-col gap-4", failure && "glow-danger border-danger/50")}
    >
      <AccountIdentity account={account} />
      <Facts className="grid-cols-2 rounded-control bg-raised p-3 sm:grid-cols-4">
        <Fact label="Total Emails">
          <span className="figure font-semibold">{formatNumber(account.totalEmails)}</span>
          {unreadEmails > 0 && (
            <span className="text-muted text-xs"> of {formatNumber(account.totalEmails + unreadEmails)}</span>
          )}
        </Fact>
        <Fact label="Threats Found">
          <Link
            href={`/threats?accountId=${account.id}`}
            className={classes(
              "figure font-semibold underline decoration-current/40 underline-offset-3",
              account.threatsDetected > 0 && "text-danger",
            )}
          >
            {formatNumber(account.threatsDetected)}
          </Link>
        </Fact>
        <Fact label="Last Sync">
          <TimeAgo moment={account.lastSync} />
        </Fact>
        <Fact label="Last Good Check">
          <TimeAgo moment={account.lastCheckAt} />
        </Fact>
      </Facts>
      {children}
      <div className="mt-auto flex items-center gap-1 border-t pt-4">
        <Switch
          className="mr-auto"
          label={account.isActive ? "Active" : "Inactive"}
          hint={isDeclared && `Config file, line ${account.declaredLine}`}
          disabled={isDeclared}
          checked={account.isActive}
          onChange={setActive.mutate}
        />
        <Button
          icon={RefreshCw}
          className="mr-1"
          busy={isSyncStarting || account.status === "syncing"}
          disabled={!account.isActive}
          onClick={onSync}
        >
          Sync
        </Button>
        <IconButton icon={Settings} label="Account settings" onClick={onSettings} />
        {!isDeclared && <IconButton icon={Trash2} label="Remove account" onClick={onRemove} />}
      </div>
    </Card>
  );
}
