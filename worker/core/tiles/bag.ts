import { sum } from "../lists.ts";
import type { Tile, TileSet } from "./tile-set.ts";

/** How many of each tile are left. A bag has no order, so there is none to leak. */
export type Bag = Record<Tile, number>;

export function fullBag(tiles: TileSet): Bag {
  return Object.fromEntries(Object.entries(tiles).map(([tile, { count }]) => [tile, count]));
}

export function bagSize(bag: Bag): number {
  return sum(Object.values(bag));
}

/** The bag after some tiles leave it and others return. */
export function tradeTiles(bag: Bag, taken: readonly Tile[], returned: readonly Tile[] = []): Bag {
  const next = { ...bag };
  for (const tile of taken) next[tile] = (next[tile] ?? 0) - 1;
  for (const tile of returned) next[tile] = (next[tile] ?? 0) + 1;
  return next;
}

/** Every tile in the bag, in code-point order: the order that draws are numbered in. */
export function tilesIn(bag: Bag): Tile[] {
  return Object.keys(bag)
    .sort()
    .flatMap((tile) => Array<Tile>(Math.max(0, bag[tile] ?? 0)).fill(tile));
}

/** `tiles` less one of each of `removed`, in their order. */
export function without(tiles: readonly Tile[], removed: readonly Tile[]): Tile[] {
  const left = [...tiles];
  for (const tile of removed) {
    const index = left.indexOf(tile);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
