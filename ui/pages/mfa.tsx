import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Notice } from "../components/notice";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { Challenge } from "../features/two-factor/challenge";
import { Enrolment } from "../features/two-factor/enrolment";
import { useTwoFactor } from "../features/two-factor/queries";
import { RECOVERY_NOTE, RecoveryCodes } from "../features/two-factor/recovery-codes";
import { serverUrl } from "../lib/address";
import { nextPath } from "../lib/next-path";
import { useSessionState } from "../lib/session";

export function MfaPage(): ReactNode {
  const state = useSessionState();
  return (
    <Page title="Two-Factor Authentication" width="narrow">
      <QueryView query={state}>
        {({ user, pending }) => (
          <>
            {!user && !pending && (
              <Notice
                tone="warning"
                action={
                  <ButtonLink href="/login" size="sm">
                    Sign In
                  </ButtonLink>
                }
              >
                A code works only just after your password.
              </Notice>
            )}
            {user || pending === "enrolment" ? <SetUp /> : <Challenge isAwaited={pending !== null} />}
            {pending && (
              <ButtonLink native href={serverUrl("/api/logout")} variant="ghost" size="sm" className="self-center">
                Sign Out
              </ButtonLink>
            )}
          </>
        )}
      </QueryView>
    </Page>
  );
}

function SetUp(): ReactNode {
  const query = useTwoFactor();
  const [newCodes, setNewCodes] = useState<string[]>();
  if (newCodes) {
    return (
      <Card title="Save Your Recovery Codes" description={`${RECOVERY_NOTE} They replace any that you saw before.`}>
        <div className="flex flex-col gap-3">
          <RecoveryCodes codes={newCodes} />
          <ButtonLink href={nextPath(location.search)} variant="primary">
            I Have Saved Them
          </ButtonLink>
        </div>
      </Card>
    );
  }
  return (
    <QueryView query={query}>
      {(status) =>
        status.state === "on" ? (
          <Card>
            <EmptyState
              icon={ShieldCheck}
              tone="success"
              title="Two-Factor Is On"
              description="This session has passed it."
            >
              <ButtonLink href="/settings/security">Manage Two-Factor</ButtonLink>
            </EmptyState>
          </Card>
        ) : (
          <Enrolment status={status} onNewCodes={setNewCodes} />
        )
      }
    </QueryView>
  );
}
