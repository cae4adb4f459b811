import { compileLexicon } from "./compile.ts";
import { Lexicon } from "./lexicon.ts";
import { StateWriter } from "./state-writer.ts";
import { CAN_TURN, ENDS_WORD, follow, TARGET_SHIFT, turn, type WordGraph } from "./word-graph.ts";

/** A copy of a list's nodes with room after them. Nothing written there is ever changed. */
interface Annex {
  nodes: Int32Array;
  used: number;
  /** By the words added, oldest first: a game asks again at every turn. */
  recent: Map<string, WordGraph>;
}

const SPARE_NODES = 250_000;
/** Each has an anagram filter of its own, of half a megabyte. */
const MOST_RECENT = 8;

// Games share an annex until it is full, because a copy each would soon fill an isolate.
const annexes = new WeakMap<WordGraph, Annex>();

/** A list with a few more words. The list itself is left as it was. */
export function addWords(lexicon: Lexicon, words: readonly string[]): Lexicon {
  if (words.length === 0) return lexicon;
  const { alphabet, graph } = lexicon;
  const key = words.join();
  const known = annexes.get(graph)?.recent.get(key);
  return new Lexicon(
    alphabet,
    known ?? unite(graph, compileLexicon(words, alphabet).lexicon.graph, key),
  );
}

function newAnnex(base: WordGraph, spare: number): Annex {
  const nodes = new Int32Array(base.nodes.length + spare);
  nodes.set(base.nodes);
  const annex = { nodes, used: base.nodes.length, recent: new Map() };
  annexes.set(base, annex);
  return annex;
}

function unite(base: WordGraph, added: WordGraph, key: string): WordGraph {
  const annex = annexes.get(base) ?? newAnnex(base, SPARE_NODES);
  const { nodes, root } = writeUnion(base, added, annex.used);
  if (annex.used + nodes.length > annex.nodes.length) {
    newAnnex(base, Math.max(SPARE_NODES, nodes.length));
    return unite(base, added, key);
  }
  annex.nodes.set(nodes, annex.used);
  annex.used += nodes.length;
  const graph = { nodes: annex.nodes, root, parts: { base, added } };
  annex.recent = new Map([...annex.recent, [key, graph] as const].slice(-MOST_RECENT));
  return graph;
}

/** New states for the paths of the added words. Every other arc leads back into `base`. */
function writeUnion(
  base: WordGraph,
  added: WordGraph,
  offset: number,
): { nodes: number[]; root: number } {
  const writer = new StateWriter(offset);
  const merge = (baseArc: number, addedArc: number): number => {
    if (addedArc === 0) return baseArc;
    const letters =
      (base.nodes[baseArc >>> TARGET_SHIFT] as number) |
      (added.nodes[addedArc >>> TARGET_SHIFT] as number);
    const arcs: number[] = [];
    for (let left = letters; left !== 0; left &= left - 1) {
      const letter = 31 - Math.clz32(left & -left);
      arcs.push(merge(follow(base.nodes, baseArc, letter), follow(added.nodes, addedArc, letter)));
    }
    const afterTurn = merge(turn(base.nodes, baseArc), turn(added.nodes, addedArc));
    const state = writer.write(letters, arcs, afterTurn >>> TARGET_SHIFT);
    return (state << TARGET_SHIFT) | ((baseArc | addedArc) & (CAN_TURN | ENDS_WORD));
  };
  const root = merge(base.root << TARGET_SHIFT, added.root << TARGET_SHIFT) >>> TARGET_SHIFT;
  return { nodes: writer.nodes, root };
}
