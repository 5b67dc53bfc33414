import { AtSign, Building2, FlaskConical, FolderArchive, type LucideIcon, Mail, Server } from "lucide-react";
import type { ReactNode } from "react";
import type { EmailAccount, Provider } from "../../../src/contracts/accounts";
import { COVERAGE_NAMES, type Coverage } from "../../../src/contracts/coverage";
import { Badge } from "../../components/badge";
import { DeclarationBadge } from "../../components/declaration-badge";
import { IconTile } from "../../components/icon-tile";
import type { Tone } from "../../components/tone";

const PROVIDERS: Record<Provider, { name: string; icon: LucideIcon }> = {
  imap: { name: "IMAP", icon: Server },
  gmail: { name: "Gmail", icon: Mail },
  outlook: { name: "Outlook", icon: AtSign },
  microsoft365: { name: "Microsoft 365", icon: Building2 },
  yahoo: { name: "Yahoo", icon: Mail },
  files: { name: "Mail files, read-only", icon: FolderArchive },
  sample: { name: "Sample mailbox of made-up mail", icon: FlaskConical },
};

const STATUSES: Record<EmailAccount["status"], { label: string; tone: Tone }> = {
  connected: { label: "Connected", tone: "success" },
  syncing: { label: "Syncing", tone: "accent" },
  error: { label: "Error", tone: "danger" },
  disconnected: { label: "Disconnected", tone: "neutral" },
};

const COVERAGE_TONES: Record<Coverage["state"], Tone> = {
  protected: "success",
  partial: "warning",
  unprotected: "danger",
};

export function hasMailServer(account: EmailAccount): boolean {
  return account.provider !== "files" && account.provider !== "sample";
}

/** The head of an account's card: provider, address and status. */
export function AccountIdentity({ account }: { account: EmailAccount }): ReactNode {
  const provider = PROVIDERS[account.provider];
  const status = STATUSES[account.status];
  const isSample = account.provider === "sample";
  return (
    <div className="flex flex-wrap items-center gap-3">
      <div className="flex min-w-0 flex-auto items-center gap-3">
        <IconTile icon={provider.icon} tone={isSample ? "accent-2" : "accent"} />
        <div className="min-w-0">
          <h2 className="wrap-anywhere font-semibold">{account.email}</h2>
          <p className="wrap-anywhere text-muted text-xs">
            {[account.ownerName, provider.name, account.imapServer ?? account.path].filter(Boolean).join(" · ")}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {isSample && <Badge tone="accent-2">Sample</Badge>}
        {account.declaration === "declared" && <DeclarationBadge declaration="declared" />}
        <Badge tone={COVERAGE_TONES[account.coverage.state]}>{COVERAGE_NAMES[account.coverage.state]}</Badge>
        {account.isWatching && <Badge tone="accent">Watching</Badge>}
        <Badge tone={status.tone} dot>
          {account.failure?.code === "reconnect_needed" ? "Reconnect needed" : status.label}
        </Badge>
      </div>
    </div>
  );
}
