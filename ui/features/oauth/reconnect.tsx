import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import type { EmailAccount } from "../../../src/contracts/accounts";
import { isOAuthProvider, OAUTH_NAMES, type OAuthProvider } from "../../../src/contracts/providers";
import { Button } from "../../components/button";

interface ReconnectProps {
  account: EmailAccount;
  onStart: (provider: OAuthProvider, accountId: number) => void;
}

export function Reconnect({ account: { provider, id }, onStart }: ReconnectProps): ReactNode {
  if (!isOAuthProvider(provider)) return null;
  return (
    <Button size="sm" icon={KeyRound} className="self-start" onClick={() => onStart(provider, id)}>
      Reconnect
    </Button>
  );
}

/** In the place of a password account's credentials. */
export function OAuthCredentials({ account, onStart }: ReconnectProps): ReactNode {
  if (account.provider === "microsoft365") {
    return (
      <p className="text-sm">
        This account is opened through your organisation's Microsoft 365 app registration, so nothing is stored for it.
        The application's secret is microsoft365.client_secret in the config file.
      </p>
    );
  }
  if (!isOAuthProvider(account.provider)) return null;
  return (
    <div className="flex flex-col gap-3 text-sm">
      <p>
        This account signs in through {OAUTH_NAMES[account.provider]}, so no password is stored. Reconnecting renews the
        sign-in and keeps the account's history.
      </p>
      <Reconnect account={account} onStart={onStart} />
    </div>
  );
}
