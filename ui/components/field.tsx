import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "../lib/classes";
import { useFieldFault } from "./form";

export { Form } from "./form";

// 16px on a phone: iOS zooms the page when a smaller field takes focus.
const CONTROL =
  "w-full min-w-0 rounded-control border border-line-strong bg-ground px-3 text-base text-ink placeholder:text-muted focus-visible:border-accent focus-visible:outline-1 focus-visible:outline-offset-0 disabled:opacity-50 aria-invalid:border-danger sm:text-sm";

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** The field's name in the API. The server's objection to it is then shown as its error. */
  name?: string;
  error?: string;
  /** Goes on the wrapper, for layout. */
  className?: string;
}

interface ControlProps {
  id: string;
  name?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: true;
}

function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, name, className, children } = props;
  const fault = useFieldFault(name);
  const error = props.error ?? fault;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes("relative flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium text-sm"}>
        {label}
      </label>
      {children({
        id,
        name,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={fault && "alert"}
          className={classes("text-xs", error ? "text-danger" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: FieldProps & ComponentProps<"input">): ReactNode {
  const { label, hideLabel, hint, name, error, className, ...input } = props;
  return (
    <Field {...{ label, hideLabel, hint, name, error, className }}>
      {(control) => <input className={classes(CONTROL, "h-10")} {...control} {...input} />}
    </Field>
  );
}

export function TextArea(props: FieldProps & ComponentProps<"textarea">): ReactNode {
  const { label, hideLabel, hint, name, error, className, ...textarea } = props;
  return (
    <Field {...{ label, hideLabel, hint, name, error, className }}>
      {(control) => <textarea rows={3} className={classes(CONTROL, "py-2")} {...control} {...textarea} />}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

interface SelectProps<Value extends string> extends FieldProps {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** The browser's own list, which a phone shows as its native picker. */
export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { value, options, onChange, disabled, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select
            className={classes(CONTROL, "h-10 appearance-none truncate pr-9")}
            value={value}
            disabled={disabled}
            onChange={(event) => onChange(event.target.value as Value)}
            {...control}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute top-3 right-3 size-4 text-muted" />
        </div>
      )}
    </Field>
  );
}
