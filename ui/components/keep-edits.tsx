import { Activity, type ReactNode, useState } from "react";

/** One of several panes. Once a field in it has changed, it is hidden instead of removed, so that the change is kept. */
export function KeepEdits({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  const [isEdited, setEdited] = useState(false);
  if (!isShown && !isEdited) return null;
  return (
    <Activity mode={isShown ? "visible" : "hidden"}>
      <div className="contents" onChange={() => setEdited(true)}>
        {children}
      </div>
    </Activity>
  );
}
