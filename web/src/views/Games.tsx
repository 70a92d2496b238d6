// The games on this device, and a backup of them.
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { useDrawing, useScene } from "../board/use-board";
import { useAction } from "../engine/use-job";
import { Button, Pending } from "../parts/controls";
import { download } from "../parts/files";
import { backup, restore } from "../state/backup";
import { forget, type Game, games, unreadableGames } from "../state/games";
import { go } from "../state/route";
import { language } from "../state/settings";
import { say, titleOf } from "../words";

const PAGE = 12;

function Thumbnail({ game }: { game: Game }) {
  const drawn = useDrawing(useScene(game.position, { notes: game.marks.digits.map(() => []) }));
  return <span class="thumbnail">{drawn && <Picture {...drawn} />}</span>;
}

function Backup() {
  const action = useAction<string>();
  const read = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    action.start(async () => {
      const text = await file.text();
      try {
        const { added, unreadable } = restore(text);
        return say(unreadable ? "restored-partly" : "restored", { added, unreadable });
      } catch {
        throw new Error(say("not-a-backup"));
      }
    });
  };
  return (
    <>
      <div class="row">
        <Button onClick={() => action.start(async () => download("tesuji-backup.json", backup()))}>
          {say("export")}
        </Button>
        <label class="button">
          {say("import")}
          <input type="file" class="unseen" onChange={read} />
        </label>
      </div>
      <Pending job={action} />
      <p role="status" class="muted">
        {action.value}
      </p>
    </>
  );
}

export function Games() {
  const [count, setCount] = useState(PAGE);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  const progress = ({ solved, marks, open }: Game) =>
    solved ? say("game-solved") : say("game-progress", { filled: marks.digits.filter(Boolean).length, open });
  return (
    <section class="card">
      <h2>{say("games")}</h2>
      <p class="muted">{say("games-kept")}</p>
      {unreadableGames > 0 && <p>{say("games-unreadable", { count: unreadableGames })}</p>}
      <ul class="list games">
        {games.value.slice(0, count).map((game) => (
          <li key={game.id}>
            <button type="button" class="entry" onClick={() => go({ view: "play" }, game)}>
              <Thumbnail game={game} />
              <strong>{titleOf(game)}</strong>
              <span class="muted">{progress(game)}</span>
              <span class="muted">{dates.format(game.played)}</span>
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
      {games.value.length > count && <Button onClick={() => setCount(count + PAGE)}>{say("earlier-games")}</Button>}
      <Backup />
    </section>
  );
}
