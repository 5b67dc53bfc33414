import { LockKeyhole } from "lucide-react";
import type { ReactNode } from "react";
import type { Lock } from "../../../src/contracts/security";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { List, ListRow } from "../../components/list";
import { useUnlock } from "../../components/use-unlock";
import { formatDateTime } from "../../lib/format";

export function LocksCard({ locks }: { locks: Lock[] }): ReactNode {
  const unlock = useUnlock();
  if (locks.length === 0) return null;
  return (
    <Card
      title="Locked Users"
      icon={LockKeyhole}
      description="Too many wrong guesses were made in their name. If those were not theirs, leave the lock."
    >
      <List label="Locked users">
        {[...Map.groupBy(locks, ({ email }) => email)].map(([email, theirs]) => (
          <ListRow
            key={email}
            title={email}
            detail={theirs.map(({ reason, until }) => (
              <p key={reason}>
                {reason} · until {formatDateTime(until)}
              </p>
            ))}
          >
            <Button
              size="sm"
              aria-label={`Unlock ${email}`}
              disabled={unlock.isPending}
              onClick={() => unlock.mutate(email)}
            >
              Unlock
            </Button>
          </ListRow>
        ))}
      </List>
    </Card>
  );
}
