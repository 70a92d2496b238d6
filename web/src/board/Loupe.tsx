import { useContext } from "preact/hooks";
import { ShownDrawing } from "../parts/Stage";
import { centre } from "./Notes";
import { Picture, type Scene } from "./Picture";

/** Smaller notes than this, in the drawing's units, cannot be read on a phone. */
const LEGIBLE = 13;

/** The selected cell, large, where the board's notes are small. */
export function Loupe({ scene }: { scene: Scene }) {
  const drawing = useContext(ShownDrawing);
  if (!drawing) return null;
  const { size } = scene.board.rules;
  const noteHeight = ((drawing.pens.note.font?.size ?? 0) * 9) / size;
  if (noteHeight >= LEGIBLE) return null;
  const cell = scene.board.cells[scene.selected?.at(-1) ?? -1];
  if (!cell) return <div class="loupe" />;
  const { x, y } = centre(drawing, cell.name);
  const side = drawing.cell;
  return (
    <div class="loupe">
      <Picture {...scene} selected={[]} drawing={drawing} frame={{ x: x - side / 2, y: y - side / 2, side }} />
    </div>
  );
}
