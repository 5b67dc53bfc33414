import { type ReactNode, Suspense } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { Select } from "../components/field";
import { KeepEdits } from "../components/keep-edits";
import { Page } from "../components/page";
import { SEGMENT_OFF, SEGMENT_ON } from "../components/segmented";
import { Loading } from "../components/states";
import { classes } from "../lib/classes";
import { useUser } from "../lib/session";
import { NotFoundPage } from "../pages/not-found";
import type { SettingsSection } from "./route-module";
import { SETTINGS_SECTIONS } from "./routes";

const GROUPS: SettingsSection["group"][] = ["You", "Protection", "Server"];

export function SettingsScreen(): ReactNode {
  const isAdmin = useUser().role === "admin";
  const { section: id } = useParams();
  const [, navigate] = useLocation();
  const sections = GROUPS.flatMap((group) =>
    SETTINGS_SECTIONS.filter((section) => section.group === group && (isAdmin || !section.adminOnly)),
  );
  const open = sections.find((section) => section.id === id);
  if (!id && sections[0]) return <Redirect to={`/settings/${sections[0].id}`} replace />;
  if (!open) return <NotFoundPage />;

  return (
    <Page title="Settings">
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[15rem_minmax(0,1fr)] lg:gap-5">
        <Select
          label="Section"
          hideLabel
          className="lg:hidden"
          value={open.id}
          options={sections.map((section) => ({ value: section.id, label: section.label }))}
          onChange={(chosen) => navigate(`/settings/${chosen}`)}
        />
        <nav
          aria-label="Settings"
          className="panel flex flex-col gap-0.5 p-2 max-lg:hidden [@media(height>=54rem)]:sticky [@media(height>=54rem)]:top-20"
        >
          {sections.map((section, index) => (
            <div key={section.id}>
              {section.group !== sections[index - 1]?.group && (
                <p className="eyebrow px-3 pt-3 pb-1.5">{section.group}</p>
              )}
              <Link
                href={`/settings/${section.id}`}
                aria-current={section === open ? "page" : undefined}
                className={classes(
                  "flex min-h-10 items-center gap-2.5 rounded-control px-3 font-medium text-sm",
                  section === open ? SEGMENT_ON : SEGMENT_OFF,
                )}
              >
                <section.icon className="size-4" />
                {section.label}
              </Link>
            </div>
          ))}
        </nav>
        <div className="flex flex-col gap-4 lg:gap-5">
          {sections.map((section) => (
            <KeepEdits key={section.id} isShown={section === open}>
              <Suspense fallback={<Loading />}>
                <section.component />
              </Suspense>
            </KeepEdits>
          ))}
        </div>
      </div>
    </Page>
  );
}
