import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { monthName } from "../../../src/contracts/wording";
import { IconButton } from "../../components/button";
import { Select } from "../../components/field";

const LISTED_MONTHS = 36;

/** `month` is written as `2026-03`. */
export function monthsLater(month: string, count: number): string {
  const first = new Date(`${month}-01T00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

interface MonthPickerProps {
  month: string;
  latest: string;
  onChange: (month: string) => void;
}

/** A list, since Firefox and Safari have no month field. The arrows reach further back than it does. */
export function MonthPicker({ month, latest, onChange }: MonthPickerProps): ReactNode {
  const listed = Array.from({ length: LISTED_MONTHS }, (_, back) => monthsLater(latest, -back));
  const months = [...new Set([...listed, month])].sort().reverse();
  return (
    <div className="flex items-center gap-1.5">
      <IconButton icon={ChevronLeft} label="Previous month" onClick={() => onChange(monthsLater(month, -1))} />
      <Select
        label="Month"
        hideLabel
        className="w-44"
        value={month}
        options={months.map((value) => ({ value, label: monthName(value) }))}
        onChange={onChange}
      />
      <IconButton
        icon={ChevronRight}
        label="Next month"
        disabled={month >= latest}
        onClick={() => onChange(monthsLater(month, 1))}
      />
    </div>
  );
}
