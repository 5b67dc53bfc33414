import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { TextField } from "./field";

const TYPING_PAUSE_MS = 250;

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  /** Called once typing pauses. */
  onSearch: (text: string) => void;
  className?: string;
}

export function SearchField(props: SearchFieldProps): ReactNode {
  const { label, placeholder = "Search sender or subject", value, onSearch, className } = props;
  // Set only while typing is ahead of the address.
  const [draft, setDraft] = useState<string>();
  const commit = useEffectEvent((text: string) => {
    onSearch(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <TextField
      label={label}
      hideLabel
      type="search"
      className={className}
      placeholder={placeholder}
      maxLength={200}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
    />
  );
}
