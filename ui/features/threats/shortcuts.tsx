import { Keyboard } from "lucide-react";
import { Fragment, type ReactNode, type RefObject, useEffect, useState } from "react";
import { IconButton } from "../../components/button";
import { Dialog } from "../../components/dialog";

const KEYS: [key: string, does: string][] = [
  ["j", "Next threat"],
  ["k", "Previous threat"],
  ["o", "Open or close its evidence"],
  ["x", "Select it"],
  ["q", "Quarantine it"],
  ["r", "Restore it"],
  ["s", "Mark it as safe"],
  ["#", "Delete it"],
  ["/", "Search"],
  ["?", "Show these keys"],
];

/** A key that acts presses the focused row's own button, so it can do nothing that the row does not offer. */
function press(rows: HTMLElement[], { key, repeat }: KeyboardEvent): boolean {
  const at = rows.findIndex((row) => row.contains(document.activeElement));
  const row = rows[at];
  if (key === "j" || key === "k") {
    rows[row ? at + (key === "j" ? 1 : -1) : 0]?.focus();
    return true;
  }
  const control = key === "x" ? '[role="checkbox"]' : `[aria-keyshortcuts="${CSS.escape(key)}"]`;
  const button = row?.querySelector<HTMLElement>(control);
  if (!button || repeat) return false;
  button.click();
  // The row may be about to leave the list, and the focus with it.
  if (key !== "x" && key !== "o") (rows[at + 1] ?? rows[at - 1])?.focus();
  return true;
}

/** Listens for the list's keys, and is the button that explains them. */
export function Shortcuts({ list }: { list: RefObject<HTMLElement | null> }): ReactNode {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isElsewhere = (event.target as Element).closest('input, textarea, select, [role="dialog"], [role="menu"]');
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "?") setShown(true);
      else if (event.key === "/") document.querySelector<HTMLElement>("search input")?.focus();
      else if (!press([...(list.current?.querySelectorAll("article") ?? [])], event)) return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [list]);
  return (
    <>
      <IconButton
        label="Keyboard shortcuts"
        size="sm"
        icon={Keyboard}
        className="max-sm:hidden"
        onClick={() => setShown(true)}
      />
      <Dialog open={isShown} size="sm" title="Keyboard Shortcuts" onClose={() => setShown(false)}>
        <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2 text-sm">
          {KEYS.map(([key, does]) => (
            <Fragment key={key}>
              <dt className="figure w-7 rounded-control border bg-raised py-0.5 text-center">{key}</dt>
              <dd>{does}</dd>
            </Fragment>
          ))}
        </dl>
      </Dialog>
    </>
  );
}
