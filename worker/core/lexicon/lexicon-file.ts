import { Lexicon } from "./lexicon.ts";

// 32-bit little-endian numbers: magic, root, node count, alphabet length, alphabet, nodes.
const MAGIC = 0x31475754; // "TWG1"
const HEADER_LENGTH = 4;

export function writeLexicon({ alphabet, graph }: Lexicon): Uint8Array {
  const spelling = [...alphabet.join(" ")].map((character) => character.codePointAt(0) ?? 0);
  const file = new Int32Array(HEADER_LENGTH + spelling.length + graph.nodes.length);
  file.set([MAGIC, graph.root, graph.nodes.length, spelling.length, ...spelling]);
  file.set(graph.nodes, HEADER_LENGTH + spelling.length);
  return new Uint8Array(file.buffer);
}

/** Reads the file in place. A missing asset arrives as the site's index page, hence the checks. */
export function readLexicon(buffer: ArrayBuffer): Lexicon {
  const file = new Int32Array(buffer, 0, buffer.byteLength >>> 2);
  const [magic, root = 0, nodeCount = 0, spellingLength = 0] = file;
  const nodesStart = HEADER_LENGTH + spellingLength;
  if (magic !== MAGIC) throw new Error("This is not a compiled word list.");
  if (file.length !== nodesStart + nodeCount) throw new Error("The word list is incomplete.");
  const alphabet = String.fromCodePoint(...file.subarray(HEADER_LENGTH, nodesStart)).split(" ");
  return new Lexicon(alphabet, { nodes: file.subarray(nodesStart), root });
}
