import { useQuery } from "@tanstack/react-query";
import { BadgeCheck, Globe, Lightbulb, Pencil, Plus, Trash2, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Identity, IdentityDraft } from "../../../src/contracts/identities";
import { Button, IconButton } from "../../components/button";
import { Card } from "../../components/card";
import { DeclarationBadge } from "../../components/declaration-badge";
import { ConfirmDialog } from "../../components/dialog";
import { IconTile } from "../../components/icon-tile";
import { List, ListRow } from "../../components/list";
import { EmptyState, QueryView } from "../../components/states";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { type Editing, IdentityDialog } from "./identity-dialog";

const BLANK: Editing = { name: "", addresses: [], domains: [] };

function EntryRow(props: { entry: IdentityDraft; note?: string; children: ReactNode }): ReactNode {
  const { name, addresses, domains } = props.entry;
  const otherDomains = domains.length === 1 && domains[0] === name ? [] : domains;
  const lines = [addresses.join(", "), otherDomains.length > 0 && `Domains: ${otherDomains.join(", ")}`, props.note];
  return (
    <ListRow
      leading={<IconTile icon={addresses.length > 0 ? UserRound : Globe} />}
      title={name}
      detail={lines.map((line, index) => line && <p key={index}>{line}</p>)}
    >
      {props.children}
    </ListRow>
  );
}

export function IdentityList(): ReactNode {
  const [editing, setEditing] = useState<Editing>();
  const [deleting, setDeleting] = useState<Identity>();
  const identities = useQuery({ queryKey: ["identities"], queryFn: () => unwrap(api.admin.identities.get()) });
  const remove = useAction({
    run: ({ id }: Identity) => unwrap(api.admin.identities({ id }).delete()),
    success: ({ message }) => ({ title: "Identity Deleted", description: message }),
    failure: "Failed to delete the identity",
    onSuccess: () => setDeleting(undefined),
  });
  const empty = (
    <EmptyState
      icon={BadgeCheck}
      title="Nobody Is Protected Yet"
      description="Add the people whom a fraudster would pose as, such as the boss or a grandchild, and your own and your suppliers' domains."
    />
  );
  return (
    <>
      <Card
        title="Protected Identities"
        icon={BadgeCheck}
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setEditing(BLANK)}>
            Add Identity
          </Button>
        }
      >
        <p className="mb-4 text-muted text-sm">
          A protected name from any other address, or a near-copy of a protected domain, is at least a medium threat in
          every user's mail.
        </p>
        <QueryView query={identities} errorTitle="The identities could not be loaded" empty={empty}>
          {(all) => (
            <List label="Protected identities">
              {all.map((entry) => (
                <EntryRow key={entry.id} entry={entry}>
                  <DeclarationBadge declaration={entry.declaration} />
                  {entry.declaration !== "declared" && (
                    <>
                      <IconButton
                        size="sm"
                        icon={Pencil}
                        label={`Edit ${entry.name}`}
                        onClick={() => setEditing(entry)}
                      />
                      <IconButton
                        size="sm"
                        icon={Trash2}
                        label={`Delete ${entry.name}`}
                        onClick={() => setDeleting(entry)}
                      />
                    </>
                  )}
                </EntryRow>
              ))}
            </List>
          )}
        </QueryView>
      </Card>
      <Suggestions onChoose={setEditing} />
      {editing && <IdentityDialog start={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          destructive
          title={`Stop Protecting ${deleting.name}?`}
          description="Threats that rest on this entry alone are cleared, and its excuses are forgotten. Quarantined mail stays where it is."
          confirmLabel="Delete Identity"
          busy={remove.isPending}
          onConfirm={() => remove.mutate(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

function Suggestions({ onChoose }: { onChoose: (entry: IdentityDraft) => void }): ReactNode {
  const suggestions = useQuery({
    queryKey: ["identities", "suggestions"],
    queryFn: () => unwrap(api.admin.identities.suggestions.get()),
  });
  if (suggestions.data?.length === 0) return null;
  return (
    <Card
      title="Suggestions"
      icon={Lightbulb}
      description="From the connected mailboxes' addresses and owners, and from whom your own mailboxes write to."
    >
      <QueryView query={suggestions} errorTitle="The suggestions could not be loaded">
        {(all) => (
          <List label="Suggestions">
            {all.map((entry) => (
              <EntryRow key={entry.name} entry={entry} note={entry.reason}>
                <Button size="sm" icon={Plus} aria-label={`Protect ${entry.name}`} onClick={() => onChoose(entry)}>
                  Protect
                </Button>
              </EntryRow>
            ))}
          </List>
        )}
      </QueryView>
    </Card>
  );
}
