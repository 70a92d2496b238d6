// Lines, dots and the other clues. The engine says which there are, and what cells and numbers each takes.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Board, ClueForm } from "tesuji";
import { afterArrow } from "../../board/BoardView";
import { Button, Select } from "../../parts/controls";
import { useKeys } from "../../parts/Keypad";
import { say } from "../../words";
import { addClue, change, cluesOn, removeClues } from "./draft";

/** It outlasts a change of tool. */
const chosenWord = signal<string | undefined>(undefined);

/** Cages have their own tool, and a rule for the whole grid is a switch. */
const isDrawn = ({ shape }: ClueForm) => shape !== "area" && shape !== "grid";

function chosenForm(forms: ClueForm[]): ClueForm | undefined {
  return forms.find(({ word }) => word === chosenWord.value) ?? forms.find(isDrawn);
}

/** A cell that is on the path already takes it back to there. */
export function pathTo(path: number[], place: number): number[] {
  return path.includes(place) ? path.slice(0, path.indexOf(place) + 1) : [...path, place];
}

/** What was typed, or nothing if the kind cannot take it. */
function numbersIn(text: string, { numbers }: ClueForm, size: number): number[] | undefined {
  const words = text.normalize("NFKC").match(/[^\s,]+/g) ?? [];
  if (numbers === "none" || (numbers === "optional" && !words.length)) return [];
  const parts = numbers === "digits" && size <= 9 ? [...words.join("")] : words;
  const read = parts.map((part) => (part.length === 1 ? Number.parseInt(part, size > 9 ? 17 : 10) : Number(part)));
  return read.length && read.every((one) => Number.isInteger(one) && one >= 0) ? read : undefined;
}

interface Props {
  board: Board;
  forms: ClueForm[];
  cursor: number;
  path: number[];
  setPath: (path: number[]) => void;
  attempt: (work: Promise<void>) => void;
}

export function CluePad({ board, forms, cursor, path, setPath, attempt }: Props) {
  const [typed, setTyped] = useState("");
  const { size } = board.rules;
  const form = chosenForm(forms);
  const cells = (path.length ? path : [cursor]).map((place) => board.cells[place].name);
  const numbers = form && numbersIn(typed, form, size);
  const present = form ? cluesOn(board.puzzle, cells, form) : [];
  // The path stays after a refusal, so that it can be put right.
  const refuse = () => Promise.reject(new Error(say("clue-refused")));
  const add = () => form && numbers && attempt(addClue(form, cells, numbers).then(() => setPath([]), refuse));
  const remove = () => attempt(removeClues(present).then(() => setPath([])));
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey) return false;
    const next = afterArrow(event, [cursor], size)?.at(-1);
    const isOnControl = event.target instanceof Element && event.target.matches("a, button, input, select, summary");
    if (next !== undefined) {
      if (event.shiftKey) setPath(pathTo(pathTo(path, cursor), next));
      change(() => ({ cursor: next }));
    } else if (event.key === " " && !isOnControl) setPath(pathTo(path, cursor));
    else if (event.key === "Enter" && !isOnControl) add();
    else if (event.key === "Backspace") setPath(path.slice(0, -1));
    else if (event.key === "Escape") setPath([]);
    else if (event.key === "Delete") remove();
    else return false;
    return true;
  });
  if (!form) return null;
  const labels = new Map(forms.filter(isDrawn).map(({ word, label }) => [word, label]));
  const choose = (word: string) => {
    chosenWord.value = word;
    setTyped("");
  };
  return (
    <>
      <div class="row fields clue-fields">
        <Select
          label={say("clue-kind")}
          value={form.word}
          options={[...labels.keys()]}
          name={(word) => labels.get(word) ?? word}
          onChange={choose}
        />
        {form.numbers !== "none" && (
          <label class="field">
            <span>{say(form.numbers === "digits" ? "clue-digits" : "clue-number")}</span>
            <input
              inputMode={size > 9 ? "text" : "numeric"}
              placeholder={form.numbers === "optional" ? say("clue-usual") : undefined}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && add()}
            />
          </label>
        )}
      </div>
      <div class="row tools">
        <Button icon="close" label={say("clear-path")} onClick={() => setPath([])} disabled={!path.length} />
        <Button icon="bin" label={say("remove-clue")} onClick={remove} disabled={!present.length} />
        <Button kind="wide" onClick={add} disabled={!path.length || !numbers}>
          {say("add-clue")}
        </Button>
      </div>
      <p class="muted">{say(`shape-${form.shape}`)}</p>
    </>
  );
}
