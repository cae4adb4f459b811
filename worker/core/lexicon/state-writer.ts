/** Writes a graph's states into a node array, each distinct state once. */
export class StateWriter {
  readonly nodes: number[] = [0];
  readonly #written = new Map<string, number>();
  readonly #offset: number;

  /** `offset` is where `nodes` will begin in the graph's array. */
  constructor(offset = 0) {
    this.#offset = offset;
  }

  write(letters: number, arcs: readonly number[], afterTurn: number): number {
    if (letters === 0 && afterTurn === 0) return 0;
    const key = `${letters},${afterTurn},${arcs.join()}`;
    const known = this.#written.get(key);
    if (known !== undefined) return known;
    if (afterTurn !== 0) this.nodes.push(afterTurn);
    const state = this.#offset + this.nodes.length;
    this.nodes.push(letters, ...arcs);
    this.#written.set(key, state);
    return state;
  }
}
