import type { BrowserContextOptions } from "playwright-core";

// Service workers are blocked, so that a page's requests are its own to count and to intercept.

export const PHONE = {
  serviceWorkers: "block",
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

export const DESKTOP = {
  serviceWorkers: "block",
  viewport: { width: 1280, height: 800 },
} satisfies BrowserContextOptions;
