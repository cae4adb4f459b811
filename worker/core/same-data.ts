/** Whether two values would be stored as the same JSON. The order of their keys counts. */
export function isSameData(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
