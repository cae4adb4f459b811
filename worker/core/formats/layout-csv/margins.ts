import { accept, type Result } from "../../result.ts";
import { quoted } from "../../text.ts";
import { hasContent, isFilled, type Rows } from "./rows.ts";
import { FILE_ORIGIN, type Origin, premiumOf, refuseAt } from "./squares.ts";

/** What is left of a file without its title and headings. */
export interface Sheet extends Origin {
  rows: Rows;
  /** The number of column headings, or else of row headings. */
  headedSize: number | undefined;
  /** Whether empty rows at the top might only set a title apart. */
  followsTitle: boolean;
}

const SERIES: readonly ((index: number) => string)[] = [
  (index) => String(index + 1),
  (index) => String.fromCharCode(65 + index),
  (index) => String(index),
];
/** A lone 1 is a plain square, and 1, 2 may be a slip. */
const LEAST_HEADINGS = 3;
const MISTYPED_SQUARE = /^(.{1,2}|[dtq\d]{1,2}[lw]{1,2}.?)$/i;

/** How many cells, from the first, count 1, 2, 3… or A, B, C… */
function headingCount(cells: readonly string[]): number {
  const counts = SERIES.map((label) => {
    const end = cells.findIndex((cell, index) => cell.toUpperCase() !== label(index));
    return end < 0 ? cells.length : end;
  });
  return counts.find((count) => count >= LEAST_HEADINGS) ?? 0;
}

function columnHeadings(row: readonly string[]): { start: number; count: number } | undefined {
  const readings = [0, 1]
    .map((start) => ({ start, count: headingCount(row.slice(start)) }))
    .filter(({ count }) => count > 0);
  // In 0, 1, 2… the 0 is either a heading or the corner.
  return readings.find(({ count }) => count % 2 === 1) ?? readings[0];
}

/** Words with no premium beside them. Anything like a mistyped square stays, to be refused. */
function isTitle(row: readonly string[]): boolean {
  const words = row.filter(isFilled);
  const [first] = words;
  if (first === undefined || row.indexOf(first) > 1 || columnHeadings(row)) return false;
  const isOnePhrase = row.findLastIndex(isFilled) - row.findIndex(isFilled) < words.length;
  const couldBeSquare = row.length > 1 && MISTYPED_SQUARE.test(first);
  const squares = words.filter((word) => premiumOf(word) !== undefined);
  return (
    isOnePhrase &&
    !couldBeSquare &&
    squares.every((word) => word === "1") &&
    squares.length < Math.min(2, words.length)
  );
}

export function withoutMargins(file: Rows): Result<Sheet> {
  const firstFrom = (row: number): number =>
    file.findIndex((cells, at) => at >= row && hasContent(cells));
  // Below a row of empty cells, a word may lie on the board.
  const emptyCells = file.findIndex((row) => row.length > 1 && !hasContent(row));
  const afterTitles = file.findIndex(
    (row, at) => hasContent(row) && (!isTitle(row) || (emptyCells >= 0 && at > emptyCells)),
  );
  const titleRows =
    file.slice(0, afterTitles < 0 ? file.length : afterTitles).findLastIndex(hasContent) + 1;

  const headingRow = file[afterTitles] ?? [];
  const columns = columnHeadings(headingRow);
  if (columns) {
    const stray = headingRow.findIndex(
      (cell, at) => at >= columns.start + columns.count && isFilled(cell),
    );
    if (stray >= 0)
      return refuseAt(
        FILE_ORIGIN,
        afterTitles,
        stray,
        `${quoted(headingRow[stray] ?? "")} does not continue the column headings.`,
      );
  }

  const below = columns ? afterTitles + 1 : titleRows;
  const first = Math.max(below, firstFrom(below));
  const rowCount = headingCount(file.slice(first).map(([cell = ""]) => cell));
  const top = rowCount > 0 ? first : below;
  const left = rowCount > 0 ? 1 : (columns?.start ?? 0);
  const unheaded = file.findIndex(
    (row, at) => at >= top + rowCount && hasContent(rowCount > 0 ? row : row.slice(0, left)),
  );
  if (unheaded >= 0)
    return refuseAt(
      FILE_ORIGIN,
      unheaded,
      0,
      "row headings must count 1, 2, 3… or A, B, C…, one for each row.",
    );
  if (columns && rowCount > 0 && rowCount !== columns.count) {
    const size = Math.min(rowCount, columns.count);
    const [row, column] = rowCount > size ? [size, 0] : [0, size];
    return refuseAt(
      { top, left },
      row,
      column,
      `a board is square, but the headings give ${rowCount} rows and ${columns.count} columns.`,
    );
  }
  return accept({
    top,
    left,
    rows: file.slice(top, rowCount > 0 ? top + rowCount : undefined).map((row) => row.slice(left)),
    headedSize: columns?.count ?? (rowCount || undefined),
    followsTitle: titleRows > 0 && top === titleRows && rowCount === 0,
  });
}
