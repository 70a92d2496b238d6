// Each way to begin: a new puzzle, one typed, pasted or opened, or an earlier game.
import { useState } from "preact/hooks";
import type { Board, ListedPosition } from "tesuji";
import { engine, type Watch } from "../engine";
import { useAction } from "../engine/use-job";
import { Button, Pending, Select } from "../parts/controls";
import { forget, type Game, gameAt, games, unreadableGames } from "../state/games";
import { go } from "../state/route";
import { language } from "../state/settings";
import { KINDS, LEVELS, say, titleOf } from "../words";
import { Editor } from "./Editor";

const SIZES = ["4x4", "6x6", "8x8", "9x9", "12x12", "16x16"];

const MOST_LISTED = 200;
const MOST_BYTES = 20e6;

async function generated(level: string | undefined, rules: string[], watch: Watch): Promise<Game> {
  const [record] = await engine.generate({ level, rules }, watch).catch((error: Error) => {
    throw new Error(say("none-made", { cause: error.message }));
  });
  return gameAt(await engine.board(record.puzzle, {}, watch), { level: record.level ?? undefined });
}

/** A plain line opens without the full engine, and so offline too. */
async function asOneLine(text: string, watch: Watch): Promise<ListedPosition[] | undefined> {
  const board = await engine.board(text.trim(), {}, watch).catch(() => undefined);
  return board && [{ line: 1, name: null, position: board.position, message: null }];
}

function Generate() {
  const [level, setLevel] = useState<(typeof LEVELS)[number] | "any">("easy");
  const [size, setSize] = useState("9x9");
  const [kind, setKind] = useState<(typeof KINDS)[number]>("classic");
  const action = useAction();
  const rules = [size, kind].filter((rule) => rule !== "9x9" && rule !== "classic");
  const start = () =>
    action.start(async (watch) =>
      go({ view: "play" }, await generated(level === "any" ? undefined : level, rules, watch)),
    );
  return (
    <section class="card">
      <h2>{say("generate")}</h2>
      <div class="row fields">
        <Select
          label={say("level")}
          value={level}
          options={[...LEVELS, "any"]}
          name={(one) => say(one)}
          onChange={setLevel}
        />
        <Select
          label={say("size")}
          value={size}
          options={SIZES}
          name={(one) => one.replace("x", "×")}
          onChange={setSize}
        />
        <Select
          label={say("kind")}
          value={kind}
          options={KINDS}
          name={(one) => say(`kind-${one}`)}
          onChange={setKind}
        />
      </div>
      <div class="row">
        <Button kind="primary" onClick={start}>
          {say("start")}
        </Button>
      </div>
      <Pending job={action} />
    </section>
  );
}

function Import({ onEdit }: { onEdit: (draft: Board) => void }) {
  const [text, setText] = useState("");
  const [size, setSize] = useState("9x9");
  const [listing, opening, lang] = [useAction<ListedPosition[]>(), useAction(), language.value];
  const open = ({ position, name, message }: ListedPosition) =>
    opening.start(async (watch) => {
      if (!position) throw new Error(message ?? "");
      const board = await engine.checkedBoard(position, { lang }, watch);
      if (board.fault) onEdit(board);
      else go({ view: "play" }, gameAt(board, { name: name ?? undefined }));
    });
  const read = (source: string | File) => {
    opening.reset();
    listing.start(async (watch) => {
      const file = typeof source === "string" ? new File([source], "") : source;
      if (file.size > MOST_BYTES) throw new Error(say("too-large", { megabytes: MOST_BYTES / 1e6 }));
      const options = { lang, name: file.name || undefined, count: MOST_LISTED };
      const line = typeof source === "string" ? await asOneLine(source, watch) : undefined;
      const found = line ?? (await engine.positions(new Uint8Array(await file.arrayBuffer()), options, watch));
      if (!found.length) throw new Error(say("none-found"));
      if (found.length === 1) open(found[0]);
      return found.length > 1 ? found : [];
    });
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) read(input.files[0]);
    input.value = "";
  };
  const type = () =>
    opening.start(async (watch) =>
      onEdit(await engine.board(`rules=${size}:${".".repeat(Number.parseInt(size, 10) ** 2)}`, {}, watch)),
    );
  return (
    <section class="card">
      <h2>{say("own")}</h2>
      <label class="field">
        <span>{say("paste")}</span>
        <textarea rows={3} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <div class="row">
        <Button kind="primary" onClick={() => read(text)} disabled={!text.trim()}>
          {say("open")}
        </Button>
        <label class="button">
          {say("open-file")}
          <input type="file" class="unseen" onChange={choose} />
        </label>
      </div>
      <Pending job={listing} />
      <Pending job={opening} />
      {listing.value?.length === MOST_LISTED && <p class="muted">{say("first-only", { count: MOST_LISTED })}</p>}
      <ul class="list found">
        {listing.value?.map((one) => (
          <li key={one}>
            <button type="button" class="entry" onClick={() => open(one)}>
              <strong>{one.name ?? say("line", { line: one.line })}</strong>
              <span class="muted">{one.message ?? one.position}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="row fields">
        <Select
          label={say("empty-grid")}
          value={size}
          options={SIZES}
          name={(one) => one.replace("x", "×")}
          onChange={setSize}
        />
        <Button onClick={type}>{say("type-in")}</Button>
      </div>
    </section>
  );
}

function Games() {
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  const progress = ({ solved, marks, open }: Game) =>
    solved ? say("game-solved") : say("game-progress", { filled: marks.digits.filter(Boolean).length, open });
  return (
    <section class="card">
      <h2>{say("games")}</h2>
      <p class="muted">{say("games-kept")}</p>
      {unreadableGames > 0 && <p>{say("games-unreadable", { count: unreadableGames })}</p>}
      <ul class="list games">
        {games.value.map((game) => (
          <li key={game.id}>
            <button type="button" class="entry" onClick={() => go({ view: "play" }, game)}>
              <strong>{titleOf(game)}</strong>
              <span class="muted">
                {progress(game)} · {dates.format(game.played)}
              </span>
            </button>
            <Button
              kind="quiet"
              icon="bin"
              label={say("delete")}
              onClick={() => confirm(say("delete-sure")) && forget(game.id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function New() {
  const [draft, setDraft] = useState<Board | undefined>(undefined);
  return (
    <>
      {draft && <Editor draft={draft} onClose={() => setDraft(undefined)} />}
      <div class="sheet" hidden={!!draft}>
        <h1>{say("new")}</h1>
        <div class="columns">
          <div class="stack">
            <Generate />
            <Import onEdit={setDraft} />
          </div>
          <Games />
        </div>
      </div>
    </>
  );
}
