import { AtSign, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { OAUTH_NAMES, type OAuthProvider } from "../../../src/contracts/providers";
import { Badge } from "../../components/badge";
import { ChoiceButton } from "../../components/choice-button";
import { QueryView } from "../../components/states";
import { useProviderSetups } from "./queries";

const DESCRIPTIONS: Record<OAuthProvider, string> = {
  gmail: "Sign in with Google. Workspace addresses too.",
  outlook: "Outlook.com, Hotmail and Microsoft 365, which take no password.",
  yahoo: "Sign in with Yahoo. An app password is simpler.",
};

export function OAuthOptions({ onChoose }: { onChoose: (provider: OAuthProvider) => void }): ReactNode {
  const setups = useProviderSetups();
  return (
    <div className="flex flex-col gap-2">
      <p className="eyebrow">Advanced OAuth2 options</p>
      <QueryView query={setups}>
        {(list) =>
          list.map(({ provider, isConfigured }) => (
            <ChoiceButton
              key={provider}
              icon={provider === "outlook" ? AtSign : Mail}
              title={OAUTH_NAMES[provider]}
              badge={!isConfigured && <Badge>Needs set-up</Badge>}
              description={DESCRIPTIONS[provider]}
              onClick={() => onChoose(provider)}
            />
          ))
        }
      </QueryView>
    </div>
  );
}
