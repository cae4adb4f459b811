const SEPARATORS = [",", ";", "\t"];

/** The rows of a spreadsheet's text, with whichever separator it uses most. Cells come trimmed. */
export function readCsv(text: string): string[][] {
  const [declaration = "", declared] =
    /^\ufeff?"?sep=([,;\t])"?[ ,;\t]*(?:\r\n|\r|\n)/i.exec(text) ?? [];
  const body = text.slice(declaration.length).replace(/^\ufeff/, "");
  const unquoted = body.replace(/"[^"]*"/g, "");
  const uses = (separator: string): number => unquoted.split(separator).length;
  const separator =
    declared ?? SEPARATORS.reduce((best, other) => (uses(other) > uses(best) ? other : best));
  const cell = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${separator}\\r\\n]*))(${separator}|\\r*\\n|\\r|$)`,
    "gy",
  );
  const rows: string[][] = [];
  let row: string[] = [];
  for (const [whole, inQuotes, plain = "", end] of body.matchAll(cell)) {
    if (whole === "" && row.length === 0) break;
    row.push((inQuotes?.replaceAll('""', '"') ?? plain).replace(/[\u200b\ufeff]/g, "").trim());
    if (end === separator) continue;
    rows.push(row);
    row = [];
  }
  return rows;
}
