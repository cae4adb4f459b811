import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Dealer } from "../../worker/core/tiles/draws.ts";
import { seededChooser } from "../../worker/core/tiles/seeds.ts";

const page = readFileSync("docs/fair-draws.md", "utf8");
const rows = [...page.matchAll(/^\| (\d) +\| (\w+) +\| `(\w+)` +\| (\d+) +\| (\w) +\|$/gm)].map(
  (row) => row.slice(1),
);

test("the worked example follows from node:crypto alone", () => {
  expect(page).toContain(createHash("sha256").update("example").digest("hex"));
  const bag = [...rows[0][1]];
  const computed = ["0", "1", "2"].map((draw) => {
    const digest = createHmac("sha256", "example:abc").update(draw).digest("hex");
    const index = Number(BigInt(`0x${digest}`) % BigInt(bag.length));
    return [draw, bag.join(""), digest, String(index), ...bag.splice(index, 1)];
  });
  expect(rows).toEqual(computed);
});

test("the game draws the worked example's tiles", () => {
  const drawn = new Dealer(seededChooser("example", ["abc"]), 0).take([...rows[0][1]], 3);
  expect(drawn).toEqual(rows.map((row) => row[4]));
});
