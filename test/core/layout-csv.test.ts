import fc from "fast-check";
import { expect, test } from "vitest";
import { PREMIUMS, STANDARD_LAYOUT } from "../../worker/core/classic/layout.ts";
import { resized } from "../../worker/core/classic/layout-presets.ts";
import { readCsv } from "../../worker/core/formats/csv.ts";
import { parseLayoutCsv, writeLayoutCsv } from "../../worker/core/formats/layout-csv.ts";
import { SEEDED, valueIn } from "./helpers.ts";

const text = (rows) => rows.map((row) => row.join(",")).join("\n");
const withCell = (row, column, cell) =>
  text(STANDARD_LAYOUT.with(row, STANDARD_LAYOUT[row].with(column, cell)));

const layouts = fc.integer({ min: 3, max: 10 }).chain((half) => {
  const size = 2 * half + 1;
  const row = fc.oneof(
    fc.constant(Array(size).fill("")),
    fc.array(fc.constantFrom("", "", ...PREMIUMS), { minLength: size, maxLength: size }),
  );
  return fc.array(row, { minLength: size, maxLength: size });
});

const habits = fc.record({
  separator: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  plain: fc.constantFrom("", ".", "1"),
  dress: fc.constantFrom(
    (cell) => cell,
    (cell) => `"${cell}"`,
    (cell) => ` ${cell.toLowerCase()}\u00a0`,
    (cell) => cell.replace(/^D/, "2").replace(/^T/, "3"),
  ),
  top: fc.constantFrom(
    undefined,
    (index) => String.fromCharCode(65 + index),
    (index) => String(index + 1),
  ),
  side: fc.constantFrom(
    undefined,
    (index) => String.fromCharCode(97 + index),
    (index) => String(index + 1),
  ),
  title: fc.constantFrom(undefined, "alone", "padded"),
  trailingRows: fc.nat(3),
  start: fc.constantFrom("", "\ufeff"),
});

test("a board comes back the same however a spreadsheet saves it", () => {
  fc.assert(
    fc.property(
      layouts,
      habits,
      (layout, { separator, newline, plain, dress, top, side, title, trailingRows, start }) => {
        const rows = layout.map((cells, row) => [
          ...(side ? [side(row)] : []),
          ...cells.map((cell) => dress(cell || plain)),
        ]);
        const empty = rows[0].map(() => "");
        if (top) rows.unshift([...(side ? [""] : []), ...layout.map((_, column) => top(column))]);
        if (title)
          rows.unshift(title === "alone" ? ['"Our board, 2026"'] : empty.with(0, "Our board"));
        const saved =
          start +
          [...rows, ...Array(trailingRows).fill(empty)]
            .map((row) => row.join(separator) + newline)
            .join("");
        expect(valueIn(parseLayoutCsv(saved))).toEqual(layout);
        expect(valueIn(parseLayoutCsv(writeLayoutCsv(layout)))).toEqual(layout);
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
});

test.each([
  ["a star at the centre", withCell(7, 7, "*")],
  ["a separator after every row", text(STANDARD_LAYOUT.map((row) => [...row, ""]))],
  ["empty columns", text(STANDARD_LAYOUT.map((row) => [...row, "", ""]))],
  ["a declared separator", `sep=;\n${text(STANDARD_LAYOUT).replaceAll(",", ";")}`],
  ["blank lines between rows", text(STANDARD_LAYOUT).replaceAll("\n", "\n\n")],
])("%s changes nothing", (_, saved) => {
  expect(valueIn(parseLayoutCsv(saved))).toEqual(STANDARD_LAYOUT);
});

test("empty rows within the board's width are kept", () => {
  const layout = resized([["DW"]], 7);
  expect(valueIn(parseLayoutCsv(`\n\n\n,,,*,,,\n\n\n\n\n\n`))).toEqual(layout);
});

test.each([
  [withCell(1, 8, "QW"), "“QW” at row 2, column 9"],
  [withCell(1, 8, "*"), "* at row 2, column 9"],
  [`${text(STANDARD_LAYOUT)}\n,DL`, "row 16, column 2"],
  [text(STANDARD_LAYOUT.with(3, STANDARD_LAYOUT[3].slice(1))), "missing at row 4, column 15"],
  [text(STANDARD_LAYOUT.slice(0, 14)), "row 15, column 1"],
  [text(Array(8).fill(Array(8).fill("."))), "odd number"],
  ["", "no board"],
  [",".repeat(70_000), "64 KB"],
])("what is unclear is refused, with its place", (saved, reason) => {
  expect(parseLayoutCsv(saved).detail).toContain(reason);
});

test("quotes hold separators, quotes and line breaks", () => {
  expect(readCsv('"a,""b""\nc",d\r\n,\n')).toEqual([
    ['a,"b"\nc', "d"],
    ["", ""],
  ]);
});

test("no text makes the reader throw", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...',;\t\n\r" 1DLW*A'), maxLength: 200 }),
      (saved) => {
        expect(typeof parseLayoutCsv(saved).ok).toBe("boolean");
      },
    ),
    SEEDED,
  );
});
