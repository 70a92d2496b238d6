import { useContext } from "preact/hooks";
import { Painter, palette, viewBox } from "../board/Painter";
import { say } from "../words";
import { ShownDrawing } from "./Stage";

/** The meaning of each mark that the board shows. */
export function Legend() {
  const drawing = useContext(ShownDrawing);
  return (
    <details class="fold legend">
      <summary>{say("legend")}</summary>
      <p>{say("legend-names")}</p>
      {drawing?.key.map(({ meaning, frame, shapes }) => (
        <p key={meaning} class="sample">
          <svg viewBox={viewBox(frame)} style={palette(drawing)} aria-hidden="true">
            <Painter shapes={shapes} />
          </svg>
          {meaning}
        </p>
      ))}
    </details>
  );
}
