import { decodeText } from "../../core/formats/decode-text.ts";

const COMMENT = /^(#|\/\/|;)/;

/** The first word of each line, less comments. What follows the word is taken for its definition. */
export function readList(bytes: Uint8Array): string[] {
  return decodeText(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !COMMENT.test(line))
    .map((line) => (line.split(/[\s,;:]/, 1)[0] || line).replace(/^"(.+)"$/, "$1"));
}
