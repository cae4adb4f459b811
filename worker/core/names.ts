import { accept, type Result, refuse } from "./result.ts";

export const MAX_NAME_LENGTH = 40;

// Control and direction-override characters would let a name rearrange the text around it.
const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** One line of someone's text, as it is stored and shown. */
export function tidyLine(text: string): string {
  return text
    .replace(/\s/g, " ")
    .replace(INVISIBLE, "")
    .replace(/ +/g, " ")
    .trim()
    .normalize("NFC");
}

export function readName(text: string): Result<string> {
  const name = tidyLine(text);
  if (name === "") return refuse("invalid_name", "A name needs at least one character.");
  if ([...name].length > MAX_NAME_LENGTH) {
    return refuse("invalid_name", `A name can have at most ${MAX_NAME_LENGTH} characters.`);
  }
  return accept(name);
}
