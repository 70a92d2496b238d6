export const symbol = (digit: number): string => digit.toString(17).toUpperCase();

export function coordinates(cell: string): { row: number; column: number } {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row, column };
}
