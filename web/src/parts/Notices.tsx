import type { ComponentChildren } from "preact";
import { newGame } from "../state/games";
import { go, linked, notice, route } from "../state/route";
import { unsaved } from "../state/storage";
import { say } from "../words";
import { Alert, Button } from "./controls";

/** What the user must be told, in any view. */
export function Notices() {
  const other = linked.value;
  const dismiss = () => {
    linked.value = undefined;
  };
  return (
    <>
      <Alert text={notice.value} />
      <Alert text={unsaved.value.length ? say("unsaved") : undefined} />
      {other && (
        <div class="card" role="status">
          <p>{say("own-game-opened")}</p>
          <div class="row">
            <Button onClick={() => go(route.value, newGame(other.board, other.labels))}>{say("open-linked")}</Button>
            <Button kind="quiet end" icon="close" label={say("close")} onClick={dismiss} />
          </div>
        </div>
      )}
    </>
  );
}

/** A view without a board. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="sheet">
      <h1>{title}</h1>
      <Notices />
      {children}
    </div>
  );
}
