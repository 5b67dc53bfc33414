import type { ReactNode } from "react";
import { Fact } from "./facts";

/** Names that a message chose, such as those of its files and link sites. */
export function NamesFact({ label, names }: { label: string; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Fact label={label}>
      <span className="mt-1 flex flex-wrap gap-1.5">
        {[...new Set(names)].map((name) => (
          <code key={name} className="figure rounded-control border px-1.5 py-0.5 text-xs">
            {/* A direction override would show "photo[RLO]gpj.exe" as a picture. */}
            {name.replace(/\p{Bidi_Control}/gu, "\uFFFD")}
          </code>
        ))}
      </span>
    </Fact>
  );
}
