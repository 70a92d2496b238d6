// Sharing, downloads and printing. On a phone it also holds the preferences.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardPng, boardSvg } from "../board/snapshot";
import { engine, type Watch } from "../engine";
import { useAction } from "../engine/use-job";
import type { Game } from "../state/games";
import { originOf } from "../state/route";
import { language } from "../state/settings";
import { say } from "../words";
import { Button, Pending } from "./controls";
import { copy, download } from "./files";

const WRITE_UPS = [
  { format: "html", label: "HTML", extension: "html" },
  { format: "markdown", label: "Markdown", extension: "md" },
  { format: "text", label: "TXT", extension: "txt" },
] as const;

export function Menu({ game, onClose, children }: { game?: Game; onClose: () => void; children: ComponentChildren }) {
  const [dialog, action] = [useRef<HTMLDialogElement>(null), useAction<string>()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const copying = (text: string) => () => action.start(() => copy(text));
  const save = (extension: string, make: (watch: Watch) => Promise<BlobPart>) => () =>
    action.start(async (watch) => download(`tesuji.${extension}`, await make(watch)));
  const printPage = () => {
    dialog.current?.close();
    print();
  };
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="menu-title">
      <div class="row">
        <h2 id="menu-title">{say("share")}</h2>
        <Button kind="quiet end" icon="close" label={say("close")} onClick={() => dialog.current?.close()} />
      </div>
      <label class="field">
        <span>{say("link")}</span>
        <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <Button kind="primary" onClick={copying(location.href)}>
          {say("copy-link")}
        </Button>
        {game && <Button onClick={copying(game.position)}>{say("copy-position")}</Button>}
        <Button onClick={printPage}>{say("print")}</Button>
      </div>
      {game && (
        <>
          <h3>{say("download-write-up")}</h3>
          <div class="row">
            {WRITE_UPS.map(({ format, label, extension }) => (
              <Button
                key={format}
                onClick={save(extension, (watch) =>
                  engine.writeUp(originOf(game), { format, lang: language.value }, watch),
                )}
              >
                {label}
              </Button>
            ))}
          </div>
        </>
      )}
      {document.querySelector(".board > svg") && (
        <>
          <h3>{say("download-picture")}</h3>
          <div class="row">
            <Button onClick={save("svg", async () => boardSvg())}>SVG</Button>
            <Button onClick={save("png", boardPng)}>PNG</Button>
          </div>
        </>
      )}
      <Pending job={action} />
      <p role="status" class="muted">
        {action.value}
      </p>
      {children}
    </dialog>
  );
}
