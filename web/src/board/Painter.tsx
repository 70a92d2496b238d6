// Paints the engine's shapes, whatever they mean.
import type { BoardDrawing } from "tesuji";

type Shapes = BoardDrawing["over"][number];
type Pen = Shapes["pen"];

/** The theme may set a role's colour as `--board-ROLE`. Otherwise it is the engine's. */
export function palette({ colours }: BoardDrawing): Record<string, string> {
  const variables = Object.entries(colours).map(([role, { light, dark }]) => [
    `--paint-${role}`,
    `var(--board-${role}, light-dark(${light}, ${dark}))`,
  ]);
  return Object.fromEntries(variables);
}

export const viewBox = ({ x, y, side }: BoardDrawing["frame"]): string => `${x} ${y} ${side} ${side}`;

const paint = (role?: string | null) => (role ? `var(--paint-${role})` : "none");

function attributes({ fill, stroke, font }: Pen) {
  return {
    fill: paint(fill),
    ...(stroke && {
      stroke: paint(stroke.colour),
      "stroke-width": stroke.width,
      "stroke-dasharray": stroke.dashes?.join(" "),
      "stroke-linecap": stroke.ends,
      "stroke-linejoin": stroke.ends === "round" ? ("round" as const) : undefined,
    }),
    ...(font && {
      "font-size": font.size,
      "font-weight": font.bold ? "bold" : undefined,
      "font-style": font.italic ? "italic" : undefined,
      "text-anchor": "middle" as const,
    }),
  };
}

export function Painter({ shapes }: { shapes: Shapes[] }) {
  return (
    <>
      {shapes.map(({ pen, path, texts }) => (
        <g data-pen={pen.name} {...attributes(pen)}>
          {path && <path d={path} />}
          {texts.map(({ text, x, y }) => (
            <text x={x} y={y + (pen.font?.baseline ?? 0)}>
              {text}
            </text>
          ))}
        </g>
      ))}
    </>
  );
}
