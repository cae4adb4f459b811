/** "1 tile", "2 tiles". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], joiner = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** Someone's input, short enough to repeat in a message. Half a character would break its UTF-8. */
export function quoted(input: string): string {
  const characters = [...input.slice(0, 80).replace(/\p{Cs}/gu, "\ufffd")];
  return `“${characters.slice(0, 24).join("")}${characters.length > 24 ? "…" : ""}”`;
}

/** "+12", "−3", "0". */
export function signed(value: number): string {
  return `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value)}`;
}

/** "312 – 287". A negative score is bracketed, so that its sign is not lost beside the dash. */
export function scoreline(scores: readonly number[]): string {
  return scores.map((score) => (score < 0 ? `(${signed(score)})` : score)).join(" – ");
}
