// What the keypad and the board do with each tool.
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Board } from "tesuji";
import { Switch } from "../parts/controls";
import { move } from "../state/games";
import { COLOURS, erased, uncoloured, withColour, withCorner, withDigit, withNote } from "../state/marks";
import { switches } from "../state/settings";
import { say } from "../words";

export const TOOLS = ["digit", "note", "corner", "colour", "highlight"] as const;

export function useTools(board: Board | undefined) {
  const [selected, setSelected] = useState<number[]>([]);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("digit");
  const [chosenDigit, setChosenDigit] = useState<number | undefined>(undefined);
  const [colour, setColour] = useState(1);
  const coloursNotes = useSignal(false);
  const isDigitFirst = switches["digit-first"].value;

  const paint = (next: number) => {
    setColour(next);
    if (!coloursNotes.value) move((now) => withColour(now, selected, next));
  };
  const write = (places: number[], digit: number, isShifted: boolean) => {
    if (!board || !places.length) return;
    if (tool === "colour") move((now) => withColour(now, places, colour, digit));
    else if (tool === "corner") move((now) => withCorner(now, board, places, digit));
    else if (places.length > 1 || (tool === "note") !== isShifted) move((now) => withNote(now, board, places, digit));
    else move((now) => withDigit(now, board, places[0], digit));
  };
  const onDigit = (digit: number, { isShifted, isTyped }: { isShifted: boolean; isTyped: boolean }) => {
    const isWritable = selected.some((place) => !board?.cells[place].given);
    if (tool === "colour" && !coloursNotes.value) paint(((digit - 1) % COLOURS) + 1);
    else if (tool === "highlight" || !isWritable || (isDigitFirst && !isTyped))
      setChosenDigit(digit === chosenDigit ? undefined : digit);
    else write(selected, digit, isShifted);
  };
  const onTap = (place: number) => {
    const writes = tool !== "highlight" && (tool !== "colour" || coloursNotes.value);
    if (isDigitFirst && chosenDigit && writes) write([place], chosenDigit, false);
  };
  const onSelect = (places: number[]) => {
    if (!isDigitFirst && board?.cells[places[0]].digit) setChosenDigit(undefined);
    setSelected(places);
  };
  const onErase = () =>
    board && move((now) => (tool === "colour" ? uncoloured(now, selected) : erased(now, board, selected)));
  return { selected, tool, setTool, chosenDigit, colour, coloursNotes, paint, onDigit, onTap, onSelect, onErase };
}

export function Swatches({ tools: { colour, coloursNotes, paint } }: { tools: ReturnType<typeof useTools> }) {
  return (
    <div class="row swatches">
      {Array.from({ length: COLOURS }, (_, index) => index + 1).map((one) => (
        <button
          key={one}
          type="button"
          class={`colour-${one}`}
          aria-label={say(`colour-${one}`)}
          aria-pressed={one === colour}
          onClick={() => paint(one)}
        />
      ))}
      <Switch label={say("colour-notes")} value={coloursNotes} />
    </div>
  );
}
