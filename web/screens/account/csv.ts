export type Cell = string | number | boolean | null;

/** Without it, Excel reads the file in the computer's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** Spreadsheets run text that starts like this as a formula, even in quotes. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Some split a line at semicolons or tabs instead, and would find a formula after one. */
const FORMULA_WITHIN = /([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = (FORMULA_START.test(cell) ? `'${cell}` : cell).replace(FORMULA_WITHIN, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** Text stays text, and numbers stay numbers. */
export function writeCsv(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("");
}
