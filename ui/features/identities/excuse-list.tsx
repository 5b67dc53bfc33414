import { useQuery } from "@tanstack/react-query";
import { Trash2, UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Excuse } from "../../../src/contracts/identities";
import { IconButton } from "../../components/button";
import { Card } from "../../components/card";
import { List, ListRow } from "../../components/list";
import { QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

const MAY: Record<Excuse["signal"], string> = {
  "identity.borrowed_name": "May go by the name",
  "identity.lookalike_domain": "May resemble",
  "identity.forged_domain": "May fail authentication as",
};

export function ExcuseList(): ReactNode {
  const excuses = useQuery({ queryKey: ["excuses"], queryFn: () => unwrap(api.excuses.get()) });
  const remove = useAction({
    run: (id: number) => unwrap(api.excuses({ id }).delete()),
    success: ({ message }) => ({ title: "Excuse Taken Back", description: message }),
    failure: "Failed to take the excuse back",
  });
  const empty = (
    <p className="text-muted text-sm">
      None. If a namesake's mail is flagged, open the threat's details and choose Not an Impostor.
    </p>
  );
  return (
    <Card
      title="Excused Senders"
      icon={UserRoundCheck}
      description="Honest senders who resemble a name or domain that an admin protects. They are excused in your mailboxes only."
    >
      <QueryView query={excuses} errorTitle="The excused senders could not be loaded" empty={empty}>
        {(all) => (
          <List label="Excused senders">
            {all.map(({ id, signal, sender, identityName, createdAt }) => (
              <ListRow
                key={id}
                title={sender}
                detail={
                  <>
                    {MAY[signal]} {identityName} · <TimeAgo moment={createdAt} />
                  </>
                }
              >
                <IconButton
                  size="sm"
                  icon={Trash2}
                  label={`Take back the excuse for ${sender}`}
                  busy={remove.isPending && remove.variables === id}
                  onClick={() => remove.mutate(id)}
                />
              </ListRow>
            ))}
          </List>
        )}
      </QueryView>
    </Card>
  );
}
