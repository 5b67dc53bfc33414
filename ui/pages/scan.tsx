import { MailPlus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ScanType } from "../../src/contracts/scans";
import { ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Fact, Facts } from "../components/facts";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { TimeAgo } from "../components/time-ago";
import { AccountIdentity } from "../features/accounts/account-identity";
import { useAccounts } from "../features/accounts/queries";
import { SampleButton } from "../features/accounts/sample-button";
import { AllMailboxes } from "../features/scans/all-mailboxes";
import { useStartScan } from "../features/scans/queries";
import { RecentScans } from "../features/scans/recent-scans";
import { ScanTypeChoice } from "../features/scans/scan-type-choice";
import { StartScanButton } from "../features/scans/start-scan-button";
import { formatNumber } from "../lib/format";

export function ScanPage(): ReactNode {
  const accounts = useAccounts();
  const starter = useStartScan();
  const [scanType, setScanType] = useState<ScanType>("full");
  const empty = (
    <Card>
      <EmptyState
        icon={MailPlus}
        title="Connect Your Email First"
        description="There is nothing to scan until a mailbox is connected."
      >
        <ButtonLink href="/email-accounts" variant="primary">
          Go to Accounts
        </ButtonLink>
        <SampleButton />
      </EmptyState>
    </Card>
  );
  return (
    <Page title="Scan" description="A scan only reads. It moves nothing, and leaves unread mail unread.">
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:gap-5">
        <div className="flex flex-col gap-4 lg:gap-5">
          <ScanTypeChoice value={scanType} onChange={setScanType} />
          <QueryView query={accounts} empty={empty}>
            {(list) => (
              <>
                <AllMailboxes accounts={list} scanType={scanType} />
                {list.map((account) => (
                  <Card key={account.id} aria-label={account.email}>
                    <AccountIdentity account={account} />
                    <div className="mt-4 flex flex-col gap-4 border-t pt-4 sm:flex-row sm:items-center">
                      <Facts className="flex-1 grid-cols-2">
                        <Fact label="Last Scan">
                          <TimeAgo moment={account.lastSyncAt} />
                        </Fact>
                        <Fact label="Total Emails">
                          <span className="figure font-semibold">{formatNumber(account.totalEmails)}</span>
                        </Fact>
                      </Facts>
                      <StartScanButton account={account} scanType={scanType} starter={starter} />
                    </div>
                    {!account.isActive && (
                      <p className="mt-3 text-muted text-xs">
                        Switch this account to Active on the Accounts page to scan it.
                      </p>
                    )}
                  </Card>
                ))}
                <ButtonLink href="/email-accounts?connect" icon={Plus} className="sm:self-start">
                  Add Another Account
                </ButtonLink>
              </>
            )}
          </QueryView>
        </div>
        <RecentScans accounts={accounts.data ?? []} />
      </div>
    </Page>
  );
}
