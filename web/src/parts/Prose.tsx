// The engine's words, with cases that fold.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Highlights, Line, Piece, ToldStep } from "tesuji";
import { pointedAt } from "../board/Picture";
import { address, route } from "../state/route";

function Mention({ text, cell, house, step }: Piece) {
  if (step && route.value.view === "analyse") {
    const show = (event: Event) => {
      event.preventDefault();
      route.value = { ...route.value, step };
    };
    return (
      <a href={address({ ...route.value, step })} onClick={show}>
        {text}
      </a>
    );
  }
  const point = (at?: string) => () => {
    pointedAt.value = at;
  };
  const name = cell ?? house;
  if (!name) return <>{text}</>;
  return (
    <data value={name} onPointerEnter={point(name)} onPointerLeave={point()}>
      {text}
    </data>
  );
}

export function Words({ pieces }: { pieces: Piece[] }) {
  // Words that vanish under the pointer are never left by it.
  useEffect(
    () => () => {
      pointedAt.value = undefined;
    },
    [],
  );
  return (
    <>
      {pieces.map((piece) => (
        <Mention key={piece} {...piece} />
      ))}
    </>
  );
}

/** The case that is unfolded last, whose picture takes the place of its step's. */
export function useCase(step?: ToldStep): [Highlights | undefined, (picture?: Highlights) => void] {
  const [shown, setShown] = useState<{ step?: ToldStep; picture?: Highlights }>({});
  return [(shown.step === step && shown.picture) || step?.highlights, (picture) => setShown({ step, picture })];
}

interface Props {
  lines: Line[];
  onCase?: (picture?: Highlights) => void;
  /** The depth and picture of the case that the lines belong to. */
  within?: Line;
}

export function Lines({ lines, onCase, within }: Props) {
  const parts: ComponentChildren[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const indent = { marginInlineStart: `${Math.max(0, line.depth - (within?.depth ?? 0) - 1) * 0.8}em` };
    const words = (
      <>
        {line.number !== null && <span class="number">{line.number}.</span>}
        <Words pieces={line.pieces} />
      </>
    );
    if (!line.highlights) {
      parts.push(
        <p class={line.number === null ? "" : "numbered"} style={indent}>
          {words}
        </p>,
      );
      continue;
    }
    const first = index + 1;
    while (lines[index + 1]?.depth > line.depth) index++;
    parts.push(
      <details
        class="case"
        style={indent}
        onToggle={(event) => onCase?.((event.currentTarget.open ? line : within)?.highlights)}
      >
        <summary>{words}</summary>
        <Lines lines={lines.slice(first, index + 1)} onCase={onCase} within={line} />
      </details>,
    );
  }
  return <>{parts}</>;
}

export function StepText({ step, onCase }: { step: ToldStep; onCase?: Props["onCase"] }) {
  return (
    <div class="prose" key={step}>
      <Lines lines={step.lines} onCase={onCase} />
      {step.asides.map((aside) => (
        <p key={aside} class="aside">
          {aside}
        </p>
      ))}
    </div>
  );
}
