/** The item at an index that the caller has already validated. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A copy of the list with one item's fields changed. */
export function patched<Item>(
  items: readonly Item[],
  index: number,
  change: Partial<Item>,
): Item[] {
  return items.with(index, { ...itemAt(items, index), ...change });
}

/** The indices that hold the highest value. */
export function indicesOfHighest(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  return values.flatMap((value, index) => (value === highest ? [index] : []));
}
