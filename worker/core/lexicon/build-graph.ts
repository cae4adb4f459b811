import { StateWriter } from "./state-writer.ts";
import { CAN_TURN, ENDS_WORD, TARGET_SHIFT, type WordGraph } from "./word-graph.ts";

/** Every distinct beginning of a word, as a tree in parallel arrays. Prefix 0 is empty. */
interface Prefixes {
  parent: number[];
  lastLetter: number[];
  isWord: boolean[];
  /** The graph state that spells the ways to finish each prefix. */
  endings: number[];
}

/** Each word is a string whose character codes are its letters' indices, so it sorts natively. */
export function buildGraph(encodedWords: Iterable<string>): WordGraph {
  const writer = new StateWriter();
  const prefixes = writeEndings([...new Set(encodedWords)].sort(), writer);
  const all = prefixes.parent.map((_, prefix) => prefix).slice(1);
  const root = writeBackwards(all, all, prefixes, writer) >>> TARGET_SHIFT;
  return { nodes: Int32Array.from(writer.nodes), root };
}

/** The forward half: a walk over the sorted words that meets each prefix once. */
function writeEndings(words: readonly string[], writer: StateWriter): Prefixes {
  const prefixes: Prefixes = { parent: [], lastLetter: [], isWord: [], endings: [] };
  let next = 0;
  const visit = (text: string, parent: number): number => {
    const prefix = prefixes.parent.push(parent) - 1;
    const isWord = words[next] === text;
    prefixes.lastLetter.push(text.charCodeAt(text.length - 1));
    prefixes.isWord.push(isWord);
    prefixes.endings.push(0);
    if (isWord) next += 1;
    let letters = 0;
    const arcs: number[] = [];
    for (let word = words[next]; word?.startsWith(text); word = words[next]) {
      letters |= 1 << word.charCodeAt(text.length);
      arcs.push(visit(word.slice(0, text.length + 1), prefix));
    }
    const state = writer.write(letters, arcs, 0);
    prefixes.endings[prefix] = state;
    return (state << TARGET_SHIFT) | (isWord ? ENDS_WORD : 0);
  };
  visit("", 0);
  return prefixes;
}

/**
 * The backward half. `members` are the prefixes that end in the letters read so far, and `unread`
 * holds what is left of each. The one with nothing left is where the path turns.
 */
function writeBackwards(
  members: readonly number[],
  unread: readonly number[],
  prefixes: Prefixes,
  writer: StateWriter,
): number {
  const groups: { members: number[]; unread: number[] }[] = [];
  let afterTurn = 0;
  let flags = 0;
  members.forEach((member, index) => {
    const rest = unread[index] as number;
    if (rest === 0) {
      afterTurn = prefixes.endings[member] as number;
      flags = (afterTurn ? CAN_TURN : 0) | (prefixes.isWord[member] ? ENDS_WORD : 0);
      return;
    }
    const letter = prefixes.lastLetter[rest] as number;
    groups[letter] ??= { members: [], unread: [] };
    groups[letter].members.push(member);
    groups[letter].unread.push(prefixes.parent[rest] as number);
  });
  let letters = 0;
  const arcs: number[] = [];
  groups.forEach((group, letter) => {
    letters |= 1 << letter;
    arcs.push(writeBackwards(group.members, group.unread, prefixes, writer));
  });
  return (writer.write(letters, arcs, afterTurn) << TARGET_SHIFT) | flags;
}
