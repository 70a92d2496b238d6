import type { Board, Candidate } from "tesuji";

export const symbol = (digit: number): string => digit.toString(17).toUpperCase();

export function coordinates(cell: string): { row: number; column: number } {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row, column };
}

/** The board with these digits written in, to be shown as mistakes. */
export function withDigits(board: Board, written: Candidate[]): Board {
  const digitIn = (name: string) => written.find(({ cell }) => cell === name)?.digit;
  const cells = board.cells.map((cell) => ({ ...cell, digit: cell.digit ?? digitIn(cell.name) ?? null }));
  return { ...board, cells };
}
