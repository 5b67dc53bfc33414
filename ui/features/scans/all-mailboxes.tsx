import { Mails, Radar } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { ScanType } from "../../../src/contracts/scans";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { ProgressBar } from "../../components/progress-bar";
import { StatTile } from "../../components/stat-tile";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf, formatNumber } from "../../lib/format";

const MOST_NAMED = 3;

/** One summary, and one button, for a user who looks after several mailboxes. */
export function AllMailboxes({ accounts, scanType }: { accounts: EmailAccount[]; scanType: ScanType }): ReactNode {
  const scanAll = useAction({
    run: () => unwrap(api.scans.all.post({ scanType })),
    success: ({ scanIds }) => ({ title: `Scanning ${countOf(scanIds.length, "mailbox", "mailboxes")}` }),
    failure: "Failed to start the scans",
  });
  const mailboxes = accounts.filter(({ provider }) => provider !== "sample");
  if (mailboxes.length < 2) return null;
  const sum = (count: (account: EmailAccount) => number): number => mailboxes.reduce((all, one) => all + count(one), 0);
  const active = mailboxes.filter(({ isActive }) => isActive);
  const scanning = active.filter(({ status }) => status === "syncing");
  const failing = active.filter(({ status }) => status === "error").map(({ email }) => email);
  const protectedCount = mailboxes.filter(({ coverage }) => coverage.state === "protected").length;
  const threatCount = sum(({ threatsDetected }) => threatsDetected);
  const button = (
    <Button icon={Radar} busy={scanAll.isPending} disabled={active.length === 0} onClick={() => scanAll.mutate()}>
      Scan All
    </Button>
  );
  return (
    <Card aria-label="All Mailboxes" title="All Mailboxes" icon={Mails} actions={button}>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <StatTile
          inset
          className="max-sm:col-span-2"
          label="Fully Protected"
          tone={protectedCount === mailboxes.length ? "success" : "warning"}
          value={`${protectedCount} of ${mailboxes.length}`}
        />
        <StatTile inset label="Emails" value={sum(({ totalEmails }) => totalEmails)} />
        <StatTile
          inset
          label="Threats"
          tone={threatCount > 0 ? "danger" : undefined}
          value={
            <Link href="/threats" className="underline decoration-current/40 underline-offset-3">
              {formatNumber(threatCount)}
            </Link>
          }
        />
      </div>
      {scanning.length > 0 && (
        <div className="mt-4 flex flex-col gap-2 text-sm">
          <p role="status">
            Still scanning {scanning.length} of {countOf(active.length, "mailbox", "mailboxes")}.
          </p>
          <ProgressBar label="Mailboxes finished" value={100 - (100 * scanning.length) / active.length} />
        </div>
      )}
      {failing.length > 0 && (
        <p className="wrap-anywhere mt-4 text-danger text-sm">
          Not working: {failing.slice(0, MOST_NAMED).join(", ")}
          {failing.length > MOST_NAMED && ` and ${failing.length - MOST_NAMED} more`}.
        </p>
      )}
    </Card>
  );
}
