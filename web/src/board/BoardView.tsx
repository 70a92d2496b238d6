// The drawing, under a table that takes the pointer and the focus, and speaks to screen readers.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardCell } from "tesuji";
import { say } from "../words";
import { coordinates, symbol } from "./cells";
import { type DrawnScene, Picture, type Scene } from "./Picture";

function describe({ board, notes, highlights, faults, marks, regions }: Scene, cell: BoardCell, place: number): string {
  const small = cell.digit ? [] : (notes?.[place] ?? cell.candidates);
  const corners = cell.digit ? [] : (marks?.corners?.[place] ?? []);
  const colour = marks?.colours?.[place];
  const cage = board.rules.cages.find(({ cells }) => cells.includes(cell.name));
  const changes = (["placed", "removed"] as const).flatMap((role) =>
    (highlights?.[role] ?? [])
      .filter((one) => one.cell === cell.name)
      .map(({ digit }) => say(`cell-${role}`, { digit: symbol(digit) })),
  );
  const parts = [
    say("cell", coordinates(cell.name)),
    cell.digit ? say(cell.given ? "cell-given" : "cell-digit", { digit: symbol(cell.digit) }) : say("cell-empty"),
    small.length > 0 &&
      say("cell-notes", {
        digits: small
          .toSorted((a, b) => a - b)
          .map(symbol)
          .join(" "),
      }),
    corners.length > 0 && say("cell-corners", { digits: corners.map(symbol).join(" ") }),
    colour && say(`colour-${colour}`),
    ...changes,
    faults?.includes(cell.name) && say("cell-fault"),
    say("cell-box", { box: regions?.[place] ?? Number.parseInt(board.rules.regions[place], 17) }),
    cage?.sum && say("cell-cage", { sum: cage.sum, cells: cage.cells.join(" ") }),
  ];
  return parts.filter(Boolean).join(", ");
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The selection after an arrow key, if that is what was pressed. The cursor is its last cell. */
export function afterArrow(event: KeyboardEvent, selected: number[], size: number): number[] | undefined {
  const [way, cursor] = [ARROWS[event.key], selected.at(-1)];
  if (!way) return undefined;
  if (cursor === undefined) return [0];
  const next = ((Math.floor(cursor / size) + way[0] + size) % size) * size + ((cursor + way[1] + size) % size);
  return event.shiftKey ? extended(selected, next) : [next];
}

const extended = (selected: number[], place: number) => [...selected.filter((other) => other !== place), place];

/** How far a press must travel to be a drag, as a share of a cell. A finger slides a little as it taps. */
const DRAG = 0.5;

/** How near a cell's centre a line must pass, as a share of the cell, so that a diagonal misses those beside it. */
const REACH = 0.48;

function isNearCentre({ clientX, clientY }: PointerEvent, cell: Element): boolean {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return Math.hypot(clientX - x - width / 2, clientY - y - height / 2) < REACH * width;
}

interface Handlers {
  onSelect?: (places: number[]) => void;
  onTap?: (place: number) => void;
}

export function BoardView({ onSelect, onTap, ...scene }: DrawnScene & Handlers) {
  const { board, drawing, selected = [] } = scene;
  const table = useRef<HTMLTableElement>(null);
  const { size } = board.rules;
  const cursor = selected.at(-1) ?? 0;
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) table.current.querySelectorAll("td")[cursor]?.focus();
  }, [cursor]);

  const press = useRef<{ x: number; y: number; place: number; isDrag: boolean } | undefined>(undefined);
  const cellUnder = (event: PointerEvent) => document.elementFromPoint(event.clientX, event.clientY)?.closest("td");
  const onPointerDown = (event: PointerEvent) => {
    const cell = cellUnder(event);
    if (!cell || event.buttons !== 1) return;
    const place = Number(cell.dataset.place);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    press.current = { x: event.clientX, y: event.clientY, place, isDrag: adds };
    onSelect?.(adds ? extended(selected, place) : [place]);
  };
  const onPointerMove = (event: PointerEvent) => {
    const cell = cellUnder(event);
    if (!cell || !press.current || event.buttons !== 1) return;
    const place = Number(cell.dataset.place);
    const travelled = Math.hypot(event.clientX - press.current.x, event.clientY - press.current.y);
    if (place === cursor || (!press.current.isDrag && travelled < DRAG * cell.offsetWidth)) return;
    if (scene.path && !isNearCentre(event, cell)) return;
    press.current.isDrag = true;
    onSelect?.(extended(selected, place));
  };
  const onPointerUp = () => {
    if (press.current && !press.current.isDrag) onTap?.(press.current.place);
    press.current = undefined;
  };
  const cell = (place: number) => (
    <td
      key={place}
      data-place={place}
      data-cell={board.cells[place].name}
      {...(onSelect && {
        tabIndex: place === cursor ? 0 : -1,
        "aria-selected": selected.includes(place),
        // A press has chosen its cell already, and a finger may come up on the next.
        onFocus: (event: FocusEvent) =>
          selected.includes(place) || !(event.target as Element).matches(":focus-visible") || onSelect([place]),
      })}
    >
      <span class="unseen">{describe(scene, board.cells[place], place)}</span>
    </td>
  );
  const lines = Array.from({ length: size }, (_, line) => line);
  const { frame } = drawing;
  const [left, top, side] = [-frame.x, -frame.y, size * drawing.cell].map(
    (length) => `${(100 * length) / frame.side}%`,
  );
  return (
    <div class="board">
      <Picture {...scene} />
      <table
        ref={table}
        aria-label={say("board")}
        style={{ left, top, width: side, height: side }}
        {...(onSelect && { role: "grid", "aria-multiselectable": true, onPointerDown, onPointerMove, onPointerUp })}
      >
        <tbody>
          {lines.map((row) => (
            <tr key={row}>{lines.map((column) => cell(row * size + column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
