import { expect, test } from "vitest";
import { isSameData } from "../../worker/core/same-data.ts";

test("values are the same if their JSON is", () => {
  expect(isSameData({ a: [1], b: undefined }, { a: [1] })).toBe(true);
  expect(isSameData({ a: [1] }, { a: [2] })).toBe(false);
  expect(isSameData(undefined, {})).toBe(false);
});
