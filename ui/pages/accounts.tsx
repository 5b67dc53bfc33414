import { MailPlus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import type { EmailAccount } from "../../src/contracts/accounts";
import { appPasswordProvider, type OAuthProvider } from "../../src/contracts/providers";
import { Button } from "../components/button";
import { Card } from "../components/card";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { AccountCard } from "../features/accounts/account-card";
import { BrakeNotice } from "../features/accounts/brake-notice";
import { ConnectDialog } from "../features/accounts/connect-dialog";
import { CredentialSettings } from "../features/accounts/credential-settings";
import { ConfigFaults, DeclaredLogin } from "../features/accounts/declared";
import { GapNotice } from "../features/accounts/gap-notice";
import { useAccounts } from "../features/accounts/queries";
import { RemoveAccountDialog } from "../features/accounts/remove-account-dialog";
import { SampleButton } from "../features/accounts/sample-button";
import { AccountSettingsDialog } from "../features/accounts/settings-dialog";
import { DnsSuggestion } from "../features/integrations/dns-suggestion";
import { DetectSettings } from "../features/oauth/detect-settings";
import { OAuthOptions } from "../features/oauth/oauth-options";
import { OfficeDialog } from "../features/oauth/office-dialog";
import { OAuthCredentials, Reconnect } from "../features/oauth/reconnect";
import { useOAuth } from "../features/oauth/use-oauth";
import { PolicySection } from "../features/policy/policy-section";
import { AllMailboxes } from "../features/scans/all-mailboxes";
import { useStartScan, useStartSync } from "../features/scans/queries";
import { StartScanButton } from "../features/scans/start-scan-button";
import { SyncOverlay } from "../features/scans/sync-overlay";
import { UnscannedNotice } from "../features/scans/unscanned-notice";

/** Its dialogs are in the address (`?connect`, `?settings=ID&tab=quarantine`), so that other screens can link to them. */
export function AccountsPage(): ReactNode {
  const accounts = useAccounts();
  const sync = useStartSync();
  const starter = useStartScan();
  const [search, setSearch] = useSearchParams();
  const [removingId, setRemovingId] = useState<number>();

  const show = (dialog: Record<string, string>): void => setSearch(dialog, { replace: true });
  const showSettings = (id: number, tab: string): void => show({ settings: String(id), tab });
  const oauth = useOAuth({ onUseImap: (provider) => show({ connect: "imap", at: provider }) });
  const signIn = (provider: OAuthProvider, accountId?: number): void => {
    show({});
    oauth.start(provider, accountId);
  };
  const loginRemedy = (account: EmailAccount): ReactNode =>
    account.provider === "imap" ? (
      <Button size="sm" onClick={() => showSettings(account.id, "credentials")}>
        Check Credentials
      </Button>
    ) : (
      <Reconnect account={account} onStart={signIn} />
    );
  const list = accounts.data ?? [];
  const editing = list.find(({ id }) => String(id) === search.get("settings"));
  const removing = list.find(({ id }) => id === removingId);

  const empty = (
    <Card>
      <EmptyState
        icon={MailPlus}
        title="No Email Accounts Connected"
        description="Connect any mailbox that speaks IMAP. Or look around first, with a sample of made-up mail that goes through the same engine."
      >
        <Button variant="primary" onClick={() => show({ connect: "" })}>
          Connect Your First Account
        </Button>
        <SampleButton />
      </EmptyState>
    </Card>
  );

  return (
    <Page
      title="Email Accounts"
      description="The mailboxes that Inboxmoat looks after, and whether it is reaching them."
      actions={
        <>
          {list.length > 0 && !list.some(({ provider }) => provider === "sample") && <SampleButton />}
          <Button
            variant="primary"
            icon={Plus}
            busy={oauth.isExchanging}
            data-tour="connect-account"
            onClick={() => show({ connect: "" })}
          >
            Connect Email Account
          </Button>
        </>
      }
    >
      <ConfigFaults />
      <AllMailboxes accounts={list} scanType="full" />
      <QueryView query={accounts} empty={empty}>
        {() => (
          <div className="grid grid-cols-1 gap-4 lg:grid-cols-2 lg:gap-5">
            {list.map((account) => (
              <AccountCard
                key={account.id}
                account={account}
                isSyncStarting={sync.isPending && sync.variables === account.id}
                onSync={() => sync.mutate(account.id)}
                onSettings={() => showSettings(account.id, "watching")}
                onRemove={() => setRemovingId(account.id)}
              >
                {account.coverage.gaps.map((gap) =>
                  gap.kind === "messages" ? (
                    <UnscannedNotice key={gap.kind} accountId={account.id} count={account.unscannedEmails} />
                  ) : (
                    <GapNotice
                      key={`${gap.kind} ${gap.subject}`}
                      account={account}
                      gap={gap}
                      onSettings={(tab) => showSettings(account.id, tab)}
                      loginRemedy={loginRemedy(account)}
                      fullScanButton={(label) => (
                        <StartScanButton size="sm" label={label} account={account} scanType="full" starter={starter} />
                      )}
                    />
                  ),
                )}
                <BrakeNotice accountId={account.id} onReview={() => showSettings(account.id, "quarantine")} />
              </AccountCard>
            ))}
          </div>
        )}
      </QueryView>
      {search.has("connect") && (
        <ConnectDialog
          onClose={() => show({})}
          startsAtImap={search.get("connect") === "imap"}
          chosenProvider={appPasswordProvider(search.get("at"))}
          oauthOptions={<OAuthOptions onChoose={signIn} />}
          onChooseOffice={() => show({ office: "" })}
          DetectSettings={DetectSettings}
        />
      )}
      {search.has("office") && <OfficeDialog onClose={() => show({})} />}
      {oauth.dialog}
      {editing && (
        <AccountSettingsDialog
          account={editing}
          tab={search.get("tab") ?? ""}
          onTabChange={(tab) => showSettings(editing.id, tab)}
          onClose={() => show({})}
          policy={<PolicySection account={editing} />}
          trustAdvice={<DnsSuggestion account={editing} />}
          credentials={
            editing.declaration === "declared" ? (
              <DeclaredLogin account={editing} />
            ) : editing.provider === "imap" ? (
              <CredentialSettings account={editing} />
            ) : (
              <OAuthCredentials account={editing} onStart={signIn} />
            )
          }
        />
      )}
      {removing && <RemoveAccountDialog account={removing} onClose={() => setRemovingId(undefined)} />}
      {sync.isSuccess && (
        <SyncOverlay
          scanId={sync.data.scanId}
          email={list.find(({ id }) => id === sync.variables)?.email}
          onClose={sync.reset}
        />
      )}
    </Page>
  );
}
