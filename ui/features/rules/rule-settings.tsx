import { useQuery } from "@tanstack/react-query";
import { Ban, FileUp, ListChecks, Plus, Server, ShieldCheck, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Rule, RuleDraft } from "../../../src/contracts/rules";
import { Badge, SEVERITY } from "../../components/badge";
import { Button, IconButton } from "../../components/button";
import { Card } from "../../components/card";
import { DeclarationBadge } from "../../components/declaration-badge";
import { IconTile } from "../../components/icon-tile";
import { List, ListRow } from "../../components/list";
import { SearchField } from "../../components/search-field";
import { EmptyState, QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf, formatNumber } from "../../lib/format";
import { useUser } from "../../lib/session";
import { FIELDS } from "./fields";
import { ImportDialog } from "./import-dialog";
import { rulesApi } from "./queries";
import { RuleDialog } from "./rule-dialog";

const MOST_SHOWN = 50;

const PERSONAL = {
  title: "Rules",
  icon: ListChecks,
  description: "They hold in all of your accounts, for stored mail too. No rule lets malware through.",
  emptyTitle: "No Rules Yet",
  emptyText: "Add a rule to always flag, or never flag, mail by its sender, its links or its subject.",
};

const SERVER_WIDE = {
  title: "Server-Wide Rules",
  icon: Server,
  description: "Admins set these for every user's mail. Where a user's own rule disagrees, the block wins.",
  emptyTitle: "No Server-Wide Rules Yet",
  emptyText: "Add one, import a list, or declare them under [[rules]] in the config file.",
};

export function RuleSettings(): ReactNode {
  const isAdmin = useUser().role === "admin";
  const rules = useQuery({ queryKey: ["rules"], queryFn: () => unwrap(api.rules.get()) });
  return (
    <QueryView query={rules} errorTitle="The rules could not be loaded">
      {(all) => {
        const shared = all.filter(({ isServerWide }) => isServerWide);
        return (
          <div className="flex flex-col gap-4">
            <RuleCard rules={all.filter(({ isServerWide }) => !isServerWide)} isServerWide={false} mayEdit />
            {(isAdmin || shared.length > 0) && <RuleCard rules={shared} isServerWide mayEdit={isAdmin} />}
          </div>
        );
      }}
    </QueryView>
  );
}

function RuleCard(props: { rules: Rule[]; isServerWide: boolean; mayEdit: boolean }): ReactNode {
  const { rules, isServerWide, mayEdit } = props;
  const { emptyTitle, emptyText, ...heading } = isServerWide ? SERVER_WIDE : PERSONAL;
  const [dialog, setDialog] = useState<"add" | "import">();
  const [sought, setSought] = useState("");
  const putBack = useAction({
    run: (rule: RuleDraft) => unwrap(rulesApi(isServerWide).post(rule)),
    success: { title: "Undone", description: "The rule is back." },
    failure: "Failed to undo",
  });
  const remove = useAction({
    run: ({ id }: Rule) => unwrap(api.rules({ id }).delete()),
    success: ({ message }, rule) => ({
      title: "Rule Deleted",
      // Undo would bring a paused rule back in force.
      ...(!rule.declaration && {
        description: message,
        action: { label: "Undo", onClick: () => putBack.mutate(rule) },
      }),
    }),
    failure: "Failed to delete the rule",
  });
  const matching = rules.filter(({ value }) => value.toLowerCase().includes(sought.trim().toLowerCase()));
  const close = (): void => setDialog(undefined);
  const actions = mayEdit && (
    <>
      <Button icon={FileUp} onClick={() => setDialog("import")}>
        {isServerWide ? "Import for Everyone" : "Import List"}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setDialog("add")}>
        {isServerWide ? "Add for Everyone" : "Add Rule"}
      </Button>
    </>
  );
  return (
    <Card {...heading} actions={actions}>
      {(rules.length > MOST_SHOWN || sought !== "") && (
        <div className="mb-4 flex flex-col gap-2">
          <SearchField
            label={`Search ${heading.title}`}
            placeholder="Search rules"
            value={sought}
            onSearch={setSought}
          />
          <p role="status" className="text-muted text-xs">
            Showing {formatNumber(Math.min(matching.length, MOST_SHOWN))} of {countOf(rules.length, "rule")}.
          </p>
        </div>
      )}
      {rules.length === 0 ? (
        <EmptyState icon={heading.icon} title={emptyTitle} description={emptyText} />
      ) : (
        <List label={`${heading.title}, newest first`}>
          {matching.slice(0, MOST_SHOWN).map((rule) => (
            <RuleRow key={rule.id} rule={rule}>
              {mayEdit && rule.declaration !== "declared" && (
                <IconButton
                  size="sm"
                  icon={Trash2}
                  label={`Delete the rule on ${rule.value}`}
                  busy={remove.isPending && remove.variables.id === rule.id}
                  onClick={() => remove.mutate(rule)}
                />
              )}
            </RuleRow>
          ))}
        </List>
      )}
      {dialog === "add" && <RuleDialog isServerWide={isServerWide} onClose={close} />}
      {dialog === "import" && <ImportDialog isServerWide={isServerWide} onClose={close} />}
    </Card>
  );
}

function RuleRow({ rule, children }: { rule: Rule; children: ReactNode }): ReactNode {
  const isBlock = rule.action === "block";
  const proof = rule.allowsUnauthenticated ? "even if it may be forged" : "if authenticated";
  return (
    <ListRow
      leading={
        <IconTile
          icon={isBlock ? Ban : ShieldCheck}
          tone={rule.declaration === "withdrawn" ? "neutral" : isBlock ? "danger" : "success"}
        />
      }
      title={<span className="figure">{rule.value}</span>}
      detail={
        <>
          {FIELDS[rule.field].label} ·{" "}
          <span className={rule.allowsUnauthenticated ? "text-warning" : "text-ink"}>
            {isBlock ? `Blocked as ${SEVERITY[rule.level].label}` : `Allowed ${proof}`}
          </span>{" "}
          · <TimeAgo moment={rule.createdAt} />
        </>
      }
    >
      <DeclarationBadge declaration={rule.declaration} />
      {rule.isApplying && <Badge tone="info">Applying to Stored Mail</Badge>}
      {children}
    </ListRow>
  );
}
