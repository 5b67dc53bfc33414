import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { classes } from "../../lib/classes";

export function FileDrop({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null): void => {
    if (files?.length) onFiles([...files]);
  };
  return (
    <label
      className={classes(
        "relative flex cursor-pointer flex-col items-center gap-1 rounded-control border border-dashed px-4 py-5 text-center text-sm transition-colors hover:border-accent has-focus-visible:outline-2 has-focus-visible:outline-accent",
        isOver ? "border-accent bg-accent/10" : "border-line-strong",
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files);
      }}
    >
      <Upload className="mb-1 size-5 text-accent" />
      <span className="font-medium">Choose or drop .eml or .msg files</span>
      <span className="text-muted text-xs">
        A saved message tells more: it has the sender's headers and the attachments.
      </span>
      <input
        type="file"
        multiple
        className="sr-only"
        onChange={(event) => {
          take(event.target.files);
          // The same file can then be chosen again.
          event.target.value = "";
        }}
      />
    </label>
  );
}
