import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** workerd closes an idle connection, which can cross with a request. A browser resends too. */
export const RESEND = { maxRetries: 2 };

/** Calls the API as the page's own player. */
export async function call(page: Page, method: string, path: string, data?: unknown) {
  await page.request.post("/api/players", RESEND);
  const response = await page.request.fetch(`/api${path}`, { method, data, ...RESEND });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export function link(page: Page, name: string | RegExp): Locator {
  return page.getByRole("link", { name, exact: typeof name === "string" });
}

export async function sees(page: Page, text: string | RegExp): Promise<void> {
  await page.locator("main, dialog").getByText(text).locator("visible=true").first().waitFor();
}

export function eventually<Value>(read: () => Promise<Value> | Value) {
  return expect.poll(read, { timeout: 45_000 });
}

export function rackOf(page: Page): Promise<string[]> {
  return page.locator(".rack .tile .letter").allTextContents();
}

export async function centreOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error("The element is not on screen.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function dragByMouse(page: Page, from: Locator, to: Locator, { drop = true } = {}) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  if (drop) await page.mouse.up();
}

export async function dragByTouch(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const session = await page.context().newCDPSession(page);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const point of [middle, end])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function expectOnScreen(page: Page, target: Locator): Promise<void> {
  const box = await target.boundingBox();
  expect((box?.y ?? Infinity) + (box?.height ?? 0)).toBeLessThanOrEqual(
    page.viewportSize()?.height ?? 0,
  );
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
    page.viewportSize()?.width,
  );
}
