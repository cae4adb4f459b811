import { expect, test } from "vitest";
import { expectAccessible, PHONE, useSite } from "../support/pages.ts";
import { chooseFromMenu, joinAs, twoPlayers, typeAt } from "./classic-helpers.ts";
import { button, call, eventually, expectOnScreen, RESEND, rackOf, sees } from "./helpers.ts";

const site = useSite();
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

test("a live clock waits for both, is right on a device whose date is wrong, and pauses by agreement", async () => {
  const ann = await site.open("/new");
  await button(ann, /^Tournament/).click();
  await sees(ann, "25 minutes for the whole game");
  const bob = await site.open("/icon.svg", PHONE);
  await bob.addInitScript("{ const now = Date.now; Date.now = () => now() + 3e9; }");
  await bob.goto(ann.url());
  await joinAs(bob, "Bob");
  await button(bob, "I'm ready").click();
  await sees(bob, "to be ready");
  expect(await rackOf(bob)).toEqual([]);
  await button(ann, "I'm ready").click();
  await eventually(async () =>
    (await bob.getByRole("timer").allTextContents()).sort().join(),
  ).toMatch(/^24:\d\d,25:00$/);
  await expectOnScreen(bob, button(bob, "Play"));
  await chooseFromMenu(ann, "Ask to pause the clock");
  await button(bob, "Agree").waitFor();
  await expectAccessible(bob);
  await button(bob, "Agree").click();
  await sees(ann, "The clock goes on when everyone is ready");
  for (const page of [ann, bob]) await button(page, "I'm ready").click();
  await sees(ann, "The clock is running again.");
});

test("a clock runs out with every tab closed, across a restart", async () => {
  const { ann, bob, id } = await twoPlayers(site, {
    rules: { clock: { seconds: 5 } },
    hasRacks: false,
  });
  await Promise.all([ann, bob].map((page) => page.goto("/icon.svg")));
  for (const page of [ann, bob]) await call(page, "POST", `/games/${id}/ready`);
  await site.restart(() => sleep(2000));
  // The list is kept by the Player, so only the Table's alarm can have changed it.
  await eventually(async () => (await call(bob, "GET", "/me/games")).items[0].outcome).toBe("win");
  await bob.goto(`/g/${id}`);
  await sees(bob, "Ann ran out of time");
  expect(await bob.locator(".game-result .badge").allTextContents()).toEqual([
    "won",
    "out of time",
  ]);
});

test("a move at the very deadline either counts or loses, and both see the same", async () => {
  const { ann, bob, id } = await twoPlayers(site, {
    rules: { clock: { seconds: 5, incrementSeconds: 600 } },
    hasRacks: false,
  });
  const { clock, version } = await call(bob, "POST", `/games/${id}/ready`);
  await sleep(clock.remaining[0] - 10);
  const response = await ann.request.post(`/api/games/${id}/actions`, {
    data: { type: "pass", version },
    ...RESEND,
  });
  const { history } = await call(ann, "GET", `/games/${id}`);
  expect([
    [200, "pass"],
    [409, "resign"],
  ]).toContainEqual([response.status(), history[0].type]);
  for (const page of [ann, bob])
    await sees(page, response.ok() ? /(You|Ann) passed/ : /(You|Ann) ran out of time/);
});

test("a move made in a tunnel is sent once when the signal returns", async () => {
  const { ann, bob, id } = await twoPlayers(site);
  await ann.context().setOffline(true);
  await typeAt(ann, "H8", "cat");
  await sees(ann, "Your move goes as soon as");
  await ann.context().setOffline(false);
  await sees(bob, "Ann played CAT");
  expect((await call(ann, "GET", `/games/${id}`)).history).toHaveLength(1);
});

test("the table allows a refused word, takes a play back, and chats", async () => {
  const { ann, bob } = await twoPlayers(site, { bob: PHONE });
  await eventually(() => ann.locator(".standings").textContent()).toContain("online");
  await typeAt(ann, "H8", "cts");
  await button(ann, "Ask to allow it").click();
  await sees(bob, "Ann asks to allow CTS");
  await button(bob, "No").click();
  await sees(ann, "The table did not agree to allow CTS.");
  await button(ann, /^Play for/).click();
  await button(ann, "Ask to allow it").click();
  await button(bob, "Agree").click();
  await sees(ann, "CTS may be played now.");
  await button(ann, /^Play for/).click();
  await sees(ann, "You played CTS");
  await chooseFromMenu(ann, "Ask to take back my play");
  await button(bob, "Agree").click();
  await eventually(() => bob.locator(".square .tile").count()).toBe(0);

  await button(ann, "Chat").click();
  await ann.getByLabel("Message", { exact: true }).fill("<i>sorry</i>");
  await button(ann, "Send").click();
  await button(bob, "Chat, 1 unread").click();
  await sees(bob, "<i>sorry</i>");
  await expectAccessible(bob);
  await bob.getByLabel("Mute").check();
  await eventually(() => bob.locator(".chat-lines p").count()).toBe(0);
});
