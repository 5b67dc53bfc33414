import type { ReactNode } from "react";
import { TextField } from "./field";

interface FieldProps {
  label?: string;
  value: string;
  onChange: (value: string) => void;
}

/** Plain text, since the browser's own check refuses addresses that home servers have. */
export function EmailField({ label = "Email", value, onChange }: FieldProps): ReactNode {
  return (
    <TextField
      label={label}
      name="email"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function PasswordField({
  label = "Password",
  value,
  onChange,
  isNew,
  name = "password",
}: FieldProps & { isNew?: boolean; name?: string }): ReactNode {
  return (
    <TextField
      label={label}
      name={name}
      type="password"
      autoComplete={isNew ? "new-password" : "current-password"}
      minLength={isNew ? 8 : undefined}
      hint={isNew && "At least 8 characters. Four or five unrelated words make a strong one."}
      required
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
