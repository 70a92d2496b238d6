// The drawing, under a table that takes the pointer and the focus, and speaks to screen readers.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardCell } from "tesuji";
import { say } from "../words";
import { coordinates, symbol } from "./cells";
import { type DrawnScene, Picture, type Scene } from "./Picture";

function describe({ board, notes, highlights, faults }: Scene, cell: BoardCell, place: number): string {
  const small = cell.digit ? [] : (notes?.[place] ?? cell.candidates);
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
    ...changes,
    faults?.includes(cell.name) && say("cell-fault"),
    say("cell-box", { box: Number.parseInt(board.rules.regions[place], 17) }),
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

export function BoardView({ onSelect, ...scene }: DrawnScene & { onSelect?: (places: number[]) => void }) {
  const { board, drawing, selected = [] } = scene;
  const table = useRef<HTMLTableElement>(null);
  const { size } = board.rules;
  const cursor = selected.at(-1) ?? 0;
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) table.current.querySelectorAll("td")[cursor]?.focus();
  }, [cursor]);

  const point = (event: PointerEvent) => {
    const place = document.elementFromPoint(event.clientX, event.clientY)?.closest("td")?.dataset.place;
    const adds = event.type === "pointermove" || event.shiftKey || event.ctrlKey || event.metaKey;
    if (place === undefined || event.buttons !== 1 || (adds && selected.at(-1) === Number(place))) return;
    onSelect?.(adds ? extended(selected, Number(place)) : [Number(place)]);
  };
  const cell = (place: number) => (
    <td
      key={place}
      data-place={place}
      data-cell={board.cells[place].name}
      {...(onSelect && {
        tabIndex: place === cursor ? 0 : -1,
        "aria-selected": selected.includes(place),
        onFocus: () => selected.includes(place) || onSelect([place]),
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
        {...(onSelect && { role: "grid", "aria-multiselectable": true, onPointerDown: point, onPointerMove: point })}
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
