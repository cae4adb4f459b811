import { expect, inject, test } from "vitest";
import { PHONE, useSite } from "../support/pages.ts";
import { startServer } from "../support/server.ts";
import {
  chooseFromMenu,
  confirmIn,
  EMPTY_BOARD,
  rackTile,
  square,
  tilesOf,
  twoPlayers,
  typeAt,
} from "./classic-helpers.ts";
import { button, call, dragByMouse, eventually, expectOnScreen, link, sees } from "./helpers.ts";

// Ways in which a player could lose something, or be misled, without noticing.

const site = useSite();
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

test("an exchange that would end the game asks first", async () => {
  const { ann, bob } = await twoPlayers(site, { rules: { scorelessLimit: 3 } });
  for (const [page, letter] of [
    [ann, "C"],
    [bob, "D"],
    [ann, "T"],
  ] as const) {
    await button(page, "Exchange").click();
    await rackTile(page, letter).click();
    await button(page, "Exchange 1 tile").click();
  }
  await sees(ann, "That ends the game");
  await confirmIn(ann, "Exchange");
  await sees(bob, "Game over");
});

test("Enter sends a play laid by mouse, but presses a button reached by keyboard", async () => {
  const { ann } = await twoPlayers(site);
  await square(ann, "H8").click();
  for (const letter of "CATS") await rackTile(ann, letter).click();
  await ann.keyboard.press("Tab");
  await ann.keyboard.press("Shift+Tab");
  await ann.keyboard.press("Enter");
  await eventually(() => ann.locator(".laid .letter").allTextContents()).toEqual([..."CAT"]);
  await square(ann, "K8").click();
  await rackTile(ann, "S").click();
  await ann.keyboard.press("Enter");
  await sees(ann, "You played");
  expect(await ann.evaluate("document.activeElement.role")).toBe("gridcell");
});

test("Enter sends a Quartet word built by mouse", async () => {
  const page = await site.open("/icon.svg");
  await call(page, "PUT", "/me/settings", {
    ...(await call(page, "GET", "/me/settings")),
    checkWords: false,
  });
  await page.goto("/quartet");
  await page.locator(".quartet-board .tile").first().click();
  await page.locator(".rack .tile").first().click();
  await page.keyboard.press("Enter");
  await page.locator(".turns li").waitFor();
});

test("a bot's game says when it is not in English", async () => {
  const page = await site.open("/new");
  await page.getByLabel("Language").selectOption("French");
  await link(page, "Menu").click();
  await sees(page, "Or play a bot in French");
  const { ann } = await twoPlayers(site, { racks: "CATSERW/DOGSEIN", rules: { language: "fr" } });
  await typeAt(ann, "H8", "wet");
  await sees(ann, "WET is not in the word list. This game is in French.");
});

test("leaving unsaved settings asks first", async () => {
  const page = await site.open("/settings");
  await page.getByLabel("Maximum turns").fill("5");
  await link(page, "Menu").click();
  await confirmIn(page, "Stay");
  expect(await page.getByLabel("Maximum turns").inputValue()).toBe("5");
  await link(page, "Menu").click();
  await confirmIn(page, "Leave");
  await page.waitForURL("/");
});

test("trying a smaller board loses no squares, and a saved set is shown", async () => {
  const page = await site.open("/new", PHONE);
  await page.getByText("Options", { exact: true }).click();
  await page.locator("tw-house-rules summary", { hasText: "Board" }).click();
  for (const size of [7, 15]) {
    await page.getByLabel("Size").selectOption(String(size));
    await eventually(() => page.locator(".square").count()).toBe(size * size);
  }
  expect(await page.locator(".square.TW").count()).toBe(8);
  await button(page, "Small").click();
  await page.getByLabel("Language").selectOption("Spanish");
  await sees(page, /^Tiles 5\d$/);
  await button(page, "Save these rules").click();
  await page.getByLabel("Name of the set").fill("Club");
  await confirmIn(page, "Save");
  await eventually(() => page.evaluate("document.activeElement.textContent")).toBe("Club");
});

test("a phone on its side shows the play button, and then the way on from a result", async () => {
  const { ann, bob } = await twoPlayers(site, { ann: SIDEWAYS });
  await expectOnScreen(ann, button(ann, "Play"));
  await chooseFromMenu(bob, "Resign");
  await confirmIn(bob, "Resign");
  await expectOnScreen(ann, button(ann, "Rematch"));
  await ann.route("**/rematch", (route) =>
    route.fulfill({ status: 422, json: { code: "made_up", detail: "Not just now." } }),
  );
  await button(ann, "Rematch").click();
  await sees(ann, "Not just now.");
});

test("a zoomed board keeps its coordinates in view, beside their squares", async () => {
  const { ann } = await twoPlayers(site, { ann: PHONE });
  await square(ann, "L12").tap();
  await rackTile(ann, "C").tap();
  await eventually(() => ann.locator(".zoomed").evaluate(({ scrollTop }) => scrollTop)).not.toBe(0);
  const frame = await ann.locator(".board-window").boundingBox();
  const [column, row, laid] = await Promise.all(
    [
      ann.locator(".ruler.columns").getByText("L"),
      ann.locator(".ruler.rows").getByText("12"),
      square(ann, "L12"),
    ].map((element) => element.boundingBox()),
  );
  const offsets = [column.y - frame.y, row.x - frame.x, column.x - laid.x, row.y - laid.y];
  expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(1);
});

test("the history adds a challenge bonus to its player's total", async () => {
  const { ann, bob } = await twoPlayers(site, { rules: { challenge: "five" } });
  await typeAt(ann, "H8", "cat");
  await button(bob, "Challenge").click();
  await eventually(() => bob.locator(".history .play").first().innerText()).toMatch(
    /^Ann\s+Challenge bonus\s+\+5\s+15$/,
  );
});

test("two bots of one level are told apart", async () => {
  const page = await site.open("/icon.svg");
  const bot = { kind: "bot", level: 1 };
  const { id } = await call(page, "POST", "/games", {
    seats: [{ kind: "me" }, bot, bot],
    first: 0,
  });
  await page.goto(`/g/${id}`);
  await eventually(() => page.locator(".standings bdi").allTextContents()).toEqual([
    "Player 1",
    "Pine (bot 1)",
    "Pine II (bot 1)",
  ]);
  await link(page, "Menu").click();
  await sees(page, "With Pine (bot 1) and Pine II (bot 1)");
});

test("a phone on its side fits a turn of Quartet for two", async () => {
  const page = await site.open("/quartet/new", SIDEWAYS);
  await button(page, "Start").click();
  await button(page, "Show my tiles").click();
  await expectOnScreen(page, button(page, "Play"));
});

async function passAndPlay() {
  const page = await site.open("/icon.svg");
  const { id } = await call(page, "POST", "/games", {
    seats: [{ kind: "me" }, { kind: "local", name: "Bob" }],
    rules: { challenge: "single" },
    from: `${EMPTY_BOARD} DGSERQU/CATSEIN 0/0 0`,
  });
  await page.goto(`/g/${id}`);
  await button(page, "Show my tiles").click();
  return page;
}

test("on a shared device, a play that was challenged off is not laid out again", async () => {
  const page = await passAndPlay();
  await typeAt(page, "H8", "dgs");
  await button(page, "Show my tiles").click();
  await button(page, "Challenge").click();
  await sees(page, "DGS is not a word");
  await button(page, "Pass").click();
  await confirmIn(page, "Pass");
  await button(page, "Show my tiles").click();
  await rackTile(page, "Q").waitFor();
  expect(await page.locator(".laid").count()).toBe(0);
});

test("on a shared device, a seat handed to a bot is marked and can be taken back", async () => {
  const page = await passAndPlay();
  await chooseFromMenu(page, "Hand Player 1's seat to a bot");
  await confirmIn(page, "4 Oak");
  await sees(page, /Bot for Player 1 (played|exchanged)/);
  await button(page, "More").click();
  await button(page, "Quit").waitFor();
  await confirmIn(page, "Take the seat back from the bot");
  await sees(page, "Player 1 took the seat back");
  expect(await page.locator(".standings").textContent()).not.toContain("Bot");
});

test("overtime shows what it costs", async () => {
  const { ann, bob } = await twoPlayers(site, {
    rules: { clock: { seconds: 5, overtimeSeconds: 600 } },
    hasRacks: false,
    ann: PHONE,
  });
  await button(bob, "I'm ready").click();
  await sees(ann, /−0:\d\d, costs 10/);
  await expectOnScreen(ann, button(ann, "Play"));
});

test("two servers on one host keep their own players", async () => {
  const other = await startServer({ bundle: inject("bundle") });
  try {
    const { request } = await site.open("/icon.svg");
    const visitBoth = async () => {
      const ids = [];
      for (const { url } of [site, other])
        ids.push((await (await request.post(`${url}/api/players`)).json()).id);
      return ids;
    };
    const [here, there] = await visitBoth();
    expect(await visitBoth()).toEqual([here, there]);
    await request.delete(`${other.url}/api/me`);
    const [stillHere, newThere] = await visitBoth();
    expect([stillHere, newThere === there]).toEqual([here, false]);
  } finally {
    await other.stop();
  }
});

test("a new game's form comes back with Back and reload, and a link opens a fresh one", async () => {
  const page = await site.open("/new");
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Add a player").click();
  for (const fold of ["Options", "House words"])
    await page.locator("summary", { hasText: fold }).click();
  await page.getByLabel("Also allow").fill("zorb blick");
  const form = async () => [
    await page.getByLabel("Your name").inputValue(),
    await page.locator(".seat").count(),
    await page.getByLabel("Also allow").inputValue(),
  ];
  await page.reload();
  await eventually(form).toEqual(["Ann", 2, "zorb, blick"]);
  await link(page, "Menu").click();
  await link(page, "Play with friends").waitFor();
  await page.goBack();
  await eventually(form).toEqual(["Ann", 2, "zorb, blick"]);
  await link(page, "Menu").click();
  await link(page, "Play with friends").click();
  await eventually(form).toEqual(["", 1, ""]);
});

test("unsaved settings come back with Forward", async () => {
  const page = await site.open("/");
  await link(page, "Settings").click();
  await page.getByLabel("Maximum turns").fill("77");
  await page.goBack();
  await link(page, "Settings").waitFor();
  await page.goForward();
  await sees(page, "Not saved yet.");
  expect(await page.getByLabel("Maximum turns").inputValue()).toBe("77");
});

test("Escape leaves an exchange, and a planned reply does not hide Challenge", async () => {
  const { ann, bob } = await twoPlayers(site, { rules: { challenge: "single" } });
  await button(ann, "Exchange").click();
  await sees(ann, "Choose the tiles to put back.");
  await ann.keyboard.press("Escape");
  await button(ann, "Pass").waitFor();
  await typeAt(bob, "H9", "dog", { send: false });
  await typeAt(ann, "H8", "cts");
  await button(bob, "Challenge").click();
  await sees(ann, "CTS is not a word");
});

test("a zoomed board pans under a tile that is held at its edge", async () => {
  const { ann } = await twoPlayers(site, { ann: PHONE });
  await square(ann, "B8").tap();
  await rackTile(ann, "C").tap();
  const frame = await ann.locator(".zoomed").boundingBox();
  await dragByMouse(ann, rackTile(ann, "A"), ann.locator(".zoomed"), { drop: false });
  await ann.mouse.move(frame.x + frame.width - 10, frame.y + frame.height / 2);
  await eventually(async () => (await square(ann, "O8").boundingBox()).x).toBeLessThan(
    frame.x + frame.width - 20,
  );
});

test("the history's totals lead to the result", async () => {
  const { ann } = await twoPlayers(site, { racks: "AT/Q", rules: { tiles: tilesOf("ATQ") } });
  await typeAt(ann, "H8", "at");
  await eventually(async () =>
    (await ann.locator(".history li").allInnerTexts())
      .map((line) => line.replace(/\s+/g, " "))
      .sort(),
  ).toEqual(["Ann AT 8H +4 4", "Ann Went out +1 5", "Bob Tiles left −1 −1"]);
});
