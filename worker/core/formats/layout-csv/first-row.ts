import { accept, type Result } from "../../result.ts";
import type { Sheet } from "./margins.ts";
import { hasContent } from "./rows.ts";
import { HOW_TO_MARK } from "./size.ts";
import { CENTRE_MARK, premiumOf, refuseAt } from "./squares.ts";

/** How many empty rows lie above the board. They are the board's own wherever they fit in it. */
export function firstRowOf(sheet: Sheet, size: number): Result<number> {
  const { rows, followsTitle } = sheet;
  const first = rows.findIndex(hasContent);
  const last = rows.findLastIndex(hasContent);
  const earliest = Math.max(0, last + 1 - size);
  const latest = Math.min(first, rows.length - size);
  if (earliest > latest) return accept(0);
  if (earliest === latest) return accept(earliest);

  const fits = (start: number): boolean => start >= earliest && start <= latest;
  // Blank lines are not squares in a file that spells out every row of its board.
  const firstSpelled = rows.findIndex((row) => row.length > 1);
  const isSpelledOut = rows.slice(firstSpelled, firstSpelled + size).every((row) => row.length > 1);
  const natural = isSpelledOut && fits(firstSpelled) ? firstSpelled : 0;
  if (fits(natural) && !followsTitle) return accept(natural);

  const byStar = rows.findIndex((row) => row.includes(CENTRE_MARK)) - (size - 1) / 2;
  if (fits(byStar)) return accept(byStar);
  const centred = (first + last + 1 - size) / 2;
  const body = rows.slice(first, last + 1).map((row) => row.map(premiumOf).join());
  const isMirrored = body.every((row, at) => row === body.at(-1 - at));
  const looksShifted =
    isMirrored && Number.isInteger(centred) && fits(centred) && centred > natural;
  if (fits(natural) && !looksShifted) return accept(natural);
  return refuseAt(
    sheet,
    0,
    0,
    `it is unclear whether this empty row belongs to the board. ${HOW_TO_MARK}`,
  );
}
