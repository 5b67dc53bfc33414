import * as Primitive from "radix-ui/tabs";
import { type ReactNode, useState } from "react";
import { classes } from "../lib/classes";
import { KeepEdits } from "./keep-edits";
import { SEGMENT, SEGMENT_GROUP, SEGMENT_OFF, SEGMENT_ON } from "./segmented";

interface TabsProps {
  label: string;
  tabs: { value: string; label: string; content: ReactNode }[];
  /** Give both to keep the open tab outside, in the address for instance. */
  value?: string;
  onChange?: (value: string) => void;
}

export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  const [chosen, setChosen] = useState(tabs[0]?.value);
  const open = value ?? chosen;
  return (
    <Primitive.Root value={open} onValueChange={onChange ?? setChosen} className="flex flex-col gap-4 lg:gap-5">
      <Primitive.List
        aria-label={label}
        className={classes(
          SEGMENT_GROUP,
          "max-sm:w-full max-sm:*:flex-auto max-sm:*:px-0.5",
          // More than a phone has room for make even rows.
          tabs.length > 5 && "max-sm:*:basis-[30%]",
        )}
      >
        {tabs.map((tab) => (
          <Primitive.Trigger
            key={tab.value}
            value={tab.value}
            className={classes(SEGMENT, tab.value === open ? SEGMENT_ON : SEGMENT_OFF)}
          >
            {tab.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map((tab) => (
        <Primitive.Content
          key={tab.value}
          value={tab.value}
          forceMount
          hidden={tab.value !== open}
          className="flex flex-col gap-4 lg:gap-5"
        >
          <KeepEdits isShown={tab.value === open}>{tab.content}</KeepEdits>
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
