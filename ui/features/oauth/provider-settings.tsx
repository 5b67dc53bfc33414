import { Building2, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { OAUTH_NAMES } from "../../../src/contracts/providers";
import { Badge } from "../../components/badge";
import { Card } from "../../components/card";
import { QueryView } from "../../components/states";
import { OfficeSetup } from "./office-setup";
import { useOfficeSetup, useProviderSetups } from "./queries";
import { SetupSteps } from "./setup-steps";

const badgeOf = ({ isConfigured }: { isConfigured: boolean }): ReactNode =>
  isConfigured ? <Badge tone="success">Configured</Badge> : <Badge>Needs set-up</Badge>;

export function ProviderSettings(): ReactNode {
  return (
    <>
      <QueryView query={useProviderSetups()}>
        {(setups) =>
          setups.map((setup) => (
            <Card
              key={setup.provider}
              title={`${OAUTH_NAMES[setup.provider]} Sign-in`}
              icon={KeyRound}
              actions={badgeOf(setup)}
            >
              <div className="flex flex-col gap-4">
                <SetupSteps setup={setup} />
              </div>
            </Card>
          ))
        }
      </QueryView>
      <QueryView query={useOfficeSetup()}>
        {(setup) => (
          <Card title="Microsoft 365 for an Office" icon={Building2} actions={badgeOf(setup)}>
            <OfficeSetup />
          </Card>
        )}
      </QueryView>
    </>
  );
}
