import { useEffect, useRef } from "preact/hooks";
import { engine, type Watch } from "./engine";
import { useJob } from "./engine/use-job";
import { Alert, Pending } from "./parts/controls";
import { Header } from "./parts/Header";
import { Stage } from "./parts/Stage";
import { type Game, game, gameAt, games, select } from "./state/games";
import { isRouted, notice, route } from "./state/route";
import { unsaved } from "./state/storage";
import { Steps, WriteUp } from "./views/Analyse";
import { Handbook, LessonView } from "./views/Learn";
import { New } from "./views/New";
import { Play } from "./views/Play";
import { Practice } from "./views/Practice";
import { say } from "./words";

async function firstGame(watch: Watch): Promise<Game> {
  const [record] = await engine.firstPuzzle(watch);
  return gameAt(await engine.board(record.puzzle, {}, watch), { level: "easy" });
}

/** With no game in hand: the latest, or on a first visit an easy one. */
function FirstGame() {
  const job = useJob(async (watch) => select((await (games.peek()[0] ?? firstGame(watch))).id), []);
  return (
    <Stage title={say("play")}>
      <Pending job={job} />
    </Stage>
  );
}

function View() {
  const { view, technique, seed } = route.value;
  if (view === "new") return <New />;
  if (view === "learn" || view === "practice") {
    if (!technique) return <Handbook />;
    if (view === "learn") return <LessonView key={technique} technique={technique} />;
    return seed ? <Practice key={`${technique} ${seed}`} technique={technique} seed={seed} /> : null;
  }
  if (!game.value) return <FirstGame />;
  const Shown = { play: Play, analyse: WriteUp, steps: Steps }[view];
  return <Shown key={game.value.id} game={game.value} />;
}

export function App() {
  const [{ view, technique, seed }, main] = [route.value, useRef<HTMLElement>(null)];
  useEffect(() => {
    // An exercise's seed is in the address, so that it can be shared.
    if (view === "practice" && technique && !seed) {
      route.value = { view, technique, seed: 1 + Math.floor(Math.random() * 1e6) };
    }
    if (document.activeElement === document.body) main.current?.focus();
  }, [view, technique, seed]);
  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Alert text={notice.value} />
        <Alert text={unsaved.value.length ? say("unsaved") : undefined} />
        {isRouted.value && <View />}
      </main>
    </>
  );
}
