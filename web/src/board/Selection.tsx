// The selected cells: their outline, and the order in which a setter chose them.
import { centre } from "./Notes";
import type { DrawnScene } from "./Picture";

const INSET = 1.5;
/** From a cell to each of its neighbours, as across and down. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** One line round each group of cells, just inside it. */
export function Outline({ drawing, board, selected = [] }: DrawnScene) {
  const side = drawing.cell;
  const centres = selected.flatMap((place) => board.cells[place] ?? []).map(({ name }) => centre(drawing, name));
  const taken = new Set(centres.map(({ x, y }) => `${x} ${y}`));
  const edges = centres.flatMap(({ x, y }) => {
    const hasCell = (across: number, down: number) => taken.has(`${x + across * side} ${y + down * side}`);
    return SIDES.filter(([across, down]) => !hasCell(across, down)).map(([across, down]) => {
      const out = side / 2 - INSET;
      const ends = [-1, 1].map((way) => {
        const [alongX, alongY] = [way * down, way * across];
        // An edge stops at its own corner, or runs on to meet the next cell's.
        const reach = hasCell(alongX, alongY) ? side / 2 + INSET : out;
        return `${x + across * out + alongX * reach} ${y + down * out + alongY * reach}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  return edges.length ? <path class="cursor" d={edges.join("")} /> : null;
}

export function Order({ drawing, board, path = [] }: DrawnScene) {
  const points = path.map((place) => centre(drawing, board.cells[place].name));
  const corner = 0.3 * drawing.cell;
  return (
    <g class="order">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }, index) => (
        <text key={path[index]} x={x + corner} y={y - 0.6 * corner} font-size={corner}>
          {index + 1}
        </text>
      ))}
    </g>
  );
}
