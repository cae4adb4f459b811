import { columnName } from "../classic/board.ts";
import { checkLayout, type Layout, type Premium } from "../classic/layout.ts";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { counted, quoted } from "../text.ts";
import { readCsv } from "./csv.ts";

export const MAX_LAYOUT_BYTES = 64 * 1024;

const CENTRE = "*";
const SQUARES = new Map<string, Premium>(
  Object.entries({
    "": "",
    ".": "",
    1: "",
    DL: "DL",
    TL: "TL",
    DW: "DW",
    TW: "TW",
    "2L": "DL",
    "3L": "TL",
    "2W": "DW",
    "3W": "TW",
    [CENTRE]: "DW",
  } as const),
);

/** A row of the file, and its number there. */
interface Row {
  number: number;
  cells: string[];
}

const unclear = (detail: string): Refusal => refuse("invalid_layout", detail);
const isEmpty = ({ cells }: Row): boolean => cells.every((cell) => cell === "");
const isBlankLine = (row: Row): boolean => row.cells.length === 1 && isEmpty(row);
const isSquare = (cell: string): boolean => SQUARES.has(cell.toUpperCase());

/** How many headings the cells hold, if they are 1, 2, 3… or A, B, C… and nothing else. */
function headingCount(cells: readonly string[]): number {
  const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1).map((cell) => cell.toUpperCase());
  const isSeries = [(index: number) => String(index + 1), columnName].some((name) =>
    filled.every((cell, index) => cell === name(index)),
  );
  return isSeries && filled.length >= 3 ? filled.length : 0;
}

function columnHeadingsIn({ cells }: Row): number {
  return headingCount(cells) || headingCount(cells.slice(1));
}

function withoutTitle(rows: Row[]): Row[] {
  const first = rows.findIndex((row) => !isBlankLine(row));
  const filled = rows[first]?.cells.filter(Boolean) ?? [];
  // One or two stray characters are likelier a mistyped square.
  const isTitle = filled.some((cell) => cell.length > 2) && !filled.some(isSquare);
  return isTitle
    ? rows.slice(rows.findIndex((row, index) => index > first && !isBlankLine(row)))
    : rows;
}

/** The board's size: its width, less any empty columns that a spreadsheet added. */
function sizeOf(rows: readonly Row[]): number {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const filledWidth = Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const filledHeight = rows.findLastIndex((row) => !isEmpty(row)) + 1;
  if (filledWidth === filledHeight && filledWidth % 2 === 1 && rows.length < width)
    return filledWidth;
  return width % 2 === 0 && filledWidth < width && filledHeight < width ? width - 1 : width;
}

function readSquares(rows: readonly Row[], size: number, firstColumn: number): Result<Layout> {
  const middle = (size - 1) / 2;
  for (const [index, row] of rows.entries()) {
    const place = (column: number): string => `row ${row.number}, column ${column + firstColumn}`;
    for (const [column, cell] of row.cells.entries()) {
      if (!isSquare(cell))
        return unclear(
          `${quoted(cell)} at ${place(column)} is not a square. Use DL, TL, DW, TW or nothing.`,
        );
      if (cell && Math.max(index, column) >= size)
        return unclear(
          `The board is ${size} × ${size} by its width, and ${place(column)} lies outside it.`,
        );
      if (cell === CENTRE && (index !== middle || column !== middle))
        return unclear(`The * at ${place(column)} is not at the centre of the board.`);
    }
    if (index < size && row.cells.length < size && !isBlankLine(row)) {
      return unclear(
        `A square is missing at ${place(row.cells.length)}: the board is ${size} wide.`,
      );
    }
  }
  if (rows.length < size) {
    return unclear(
      `A board is square, and this one is ${size} wide with ${counted(rows.length, "row")}: it stops before row ${(rows.at(-1)?.number ?? 0) + 1}, column ${firstColumn}.`,
    );
  }
  return accept(
    rows
      .slice(0, size)
      .map(({ cells }) =>
        Array.from(
          { length: size },
          (_, column) => SQUARES.get(cells[column]?.toUpperCase() ?? "") ?? "",
        ),
      ),
  );
}

/** Reads a board as a spreadsheet saves it. Places in its refusals are those of the file. */
export function parseLayoutCsv(text: string): Result<Layout> {
  if (text.length > MAX_LAYOUT_BYTES)
    return unclear(`A board's file can be at most ${MAX_LAYOUT_BYTES / 1024} KB.`);
  let rows = withoutTitle(readCsv(text).map((cells, index) => ({ number: index + 1, cells })));
  if (rows.every(isBlankLine)) return unclear("The file holds no board.");
  const top = rows.find((row) => !isEmpty(row));
  const headedWidth = top ? columnHeadingsIn(top) : 0;
  if (top && headedWidth > 0) rows = rows.slice(rows.indexOf(top) + 1);
  const written = rows.filter((row) => !isBlankLine(row));
  const headedHeight = headingCount(written.map(({ cells }) => cells[0] ?? ""));
  if (headedHeight > 0)
    rows = written.map(({ number, cells }) => ({ number, cells: cells.slice(1) }));
  const size = headedWidth || headedHeight || sizeOf(rows);
  // Blank lines are rows of plain squares, unless the board is whole without them.
  const spaced = rows.filter((row) => !isBlankLine(row));
  const layout = readSquares(spaced.length >= size ? spaced : rows, size, headedHeight > 0 ? 2 : 1);
  const [problem] = layout.ok ? checkLayout(layout.value) : [];
  return problem ? unclear(problem.detail) : layout;
}

/** A plain square is written as a dot, because spreadsheets drop empty edges. */
export function writeLayoutCsv(layout: Layout): string {
  return layout.map((row) => `${row.map((premium) => premium || ".").join(",")}\r\n`).join("");
}
