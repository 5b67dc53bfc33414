import * as Popover from "radix-ui/popover";
import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type SyntheticEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import type { HeatmapCell, HeatType, TimeRange } from "../../../src/contracts/analytics";
import { classes } from "../../lib/classes";
import { countOf } from "../../lib/format";
import { axisLabel, bandOf, figuresOf, HEAT_TYPE_IDS, HEAT_TYPES, localPart, shortLabel, slotLabel } from "./cells";

interface View {
  range: TimeRange;
  type?: HeatType;
}

interface Position {
  row: number;
  column: number;
}

function moved({ row, column }: Position, key: string, columns: number): Position | undefined {
  return {
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    Home: { row, column: 0 },
    End: { row, column: columns - 1 },
  }[key];
}

function cellAt({ target }: SyntheticEvent): (Position & { button: HTMLElement }) | undefined {
  const button = (target as HTMLElement).closest<HTMLElement>("[data-row]");
  return button ? { button, row: Number(button.dataset.row), column: Number(button.dataset.column) } : undefined;
}

/** On a phone a mailbox's row is folded into a block, so that the whole range is in view. */
const FOLDS: Record<TimeRange, string> = { "24h": "grid-cols-6", "7d": "grid-cols-8", "30d": "grid-cols-7" };

/** In a folded week, each day is a column of four slots, below the mailbox's name. */
function placeInWeek(cells: HeatmapCell[], index: number): CSSProperties {
  const slot = Math.floor(new Date(cells[0]?.timeSlot ?? 0).getHours() / 6) + index;
  return { gridColumn: 1 + Math.floor(slot / 4), gridRow: 2 + (slot % 4) };
}

interface RowProps extends View {
  cells: HeatmapCell[];
  row: number;
  /** The column of the grid's one tab stop, if it is in this row. */
  tabStop?: number;
}

/** Memoised, since fifty mailboxes make 1,500 cells and the pointer changes state at each. */
const Row = memo(function Row({ cells, row, tabStop, range, type }: RowProps): ReactNode {
  const address = cells[0]?.emailAccount ?? "";
  return (
    <tr className={classes("max-md:mb-4 max-md:grid max-md:auto-cols-fr", FOLDS[range])}>
      <th
        scope="row"
        title={address}
        className="pr-2 text-left font-medium text-[0.8125rem] max-md:wrap-anywhere max-md:col-span-full max-md:row-start-1 md:*:block md:*:truncate"
      >
        <span>{localPart(address)}</span>
        <span className="font-normal text-muted md:text-[0.6875rem]">{address.slice(localPart(address).length)}</span>
      </th>
      {cells.map((cell, column) => {
        const { count, risk } = figuresOf(cell, type);
        return (
          <td
            key={cell.timeSlot}
            data-label={shortLabel(cell, range)}
            style={range === "7d" ? placeInWeek(cells, column) : undefined}
            className="min-w-0 p-0.5 before:block before:whitespace-nowrap before:text-[0.625rem] before:text-muted max-md:before:content-[attr(data-label)]"
          >
            <button
              type="button"
              data-row={row}
              data-column={column}
              tabIndex={column === tabStop ? 0 : -1}
              aria-label={`${address}, ${slotLabel(cell, range)}: ${countOf(count, "threat")}, risk ${risk}%`}
              className={classes(
                "figure block h-8 w-full md:h-10 rounded-[3px] font-semibold text-xs hover:ring-2 hover:ring-ink",
                bandOf(risk).look,
              )}
            >
              {count > 9 ? "9+" : count || ""}
            </button>
          </td>
        );
      })}
    </tr>
  );
});

function CellTooltip({ cell, anchor, range, type }: View & { cell: HeatmapCell; anchor: HTMLElement }): ReactNode {
  const { count, risk } = figuresOf(cell, type);
  const keepFocus = (event: Event): void => event.preventDefault();
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={{ current: anchor }} />
      <Popover.Portal>
        <Popover.Content
          role="tooltip"
          side="top"
          sideOffset={8}
          collisionPadding={8}
          onOpenAutoFocus={keepFocus}
          onCloseAutoFocus={keepFocus}
          className="pointer-events-none z-40 w-60 rounded-control border border-line-strong/60 bg-raised p-3 text-xs shadow-lg [*:has(>&)]:pointer-events-none"
        >
          <p className="truncate font-semibold">{cell.emailAccount}</p>
          <p className="text-muted">{slotLabel(cell, range)}</p>
          <p className="figure mt-2">
            Risk {risk}% · {countOf(count, "threat")}
          </p>
          <ul className="mt-1 grid grid-cols-2 gap-x-4 text-muted">
            {HEAT_TYPE_IDS.map((id) => (
              <li key={id} className="flex justify-between">
                {HEAT_TYPES[id].label} <span className="figure text-ink">{cell.threatTypes[id]}</span>
              </li>
            ))}
          </ul>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** One tab stop; the arrow keys, Home and End move between the cells. */
export function HeatGrid({
  cells,
  range,
  type,
  onOpen,
}: View & { cells: HeatmapCell[]; onOpen: (cell: HeatmapCell) => void }): ReactNode {
  const rows = useMemo(() => [...Map.groupBy(cells, ({ emailAccountId }) => emailAccountId).values()], [cells]);
  const columns = rows[0] ?? [];
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Position>();
  const [pointed, setPointed] = useState<ReturnType<typeof cellAt>>();
  const tabStop = focused && rows[focused.row]?.[focused.column] ? focused : { row: 0, column: columns.length - 1 };
  const pointedCell = pointed && rows[pointed.row]?.[pointed.column];

  function handleKey(event: KeyboardEvent): void {
    if (event.key === "Escape") setPointed(undefined);
    const next = moved(tabStop, event.key, columns.length);
    if (!next) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-row="${next.row}"][data-column="${next.column}"]`)?.focus();
  }

  function handleFocus(event: SyntheticEvent): void {
    const position = cellAt(event);
    setFocused(position);
    if (position?.button.matches(":focus-visible")) setPointed(position);
  }

  function handleClick(event: SyntheticEvent): void {
    const position = cellAt(event);
    const cell = position && rows[position.row]?.[position.column];
    setPointed(undefined);
    if (cell) onOpen(cell);
  }

  return (
    <div ref={grid} className="relative overflow-x-clip">
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table with arrow keys is ARIA's data grid
        role="grid"
        aria-label="Risk by account and time"
        className="w-full table-fixed max-md:block"
        onKeyDown={handleKey}
        onClick={handleClick}
        onFocus={handleFocus}
        onBlur={() => setPointed(undefined)}
        onPointerOver={(event) => event.pointerType === "mouse" && setPointed(cellAt(event))}
        onPointerLeave={() => setPointed(undefined)}
      >
        <thead className="max-md:hidden">
          <tr>
            <th scope="col" className="eyebrow w-28 pb-1.5 text-left lg:w-40">
              Account
            </th>
            {columns.map((cell, index) => (
              <th
                key={cell.timeSlot}
                scope="col"
                className="figure whitespace-nowrap px-0.5 pb-1.5 text-left font-normal text-[0.6875rem] text-muted"
              >
                <span className="sr-only">{slotLabel(cell, range)}</span>
                <span aria-hidden="true">{axisLabel(cell, range, index)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {rows.map((rowCells, row) => (
            <Row
              key={rowCells[0]?.emailAccountId}
              {...{ cells: rowCells, row, range, type }}
              tabStop={row === tabStop.row ? tabStop.column : undefined}
            />
          ))}
        </tbody>
      </table>
      {pointedCell && <CellTooltip cell={pointedCell} anchor={pointed.button} range={range} type={type} />}
    </div>
  );
}
