import { html } from "lit";
import type { Route } from "./client/router.ts";

/** Every address of the site. A screen's code loads when it is first opened. */
export const ROUTES: Route[] = [
  {
    path: /^\/$/,
    load: () => import("./screens/menu/menu.ts"),
    show: () => html`<tw-menu></tw-menu>`,
  },
  {
    path: /^\/quartet\/new$/,
    load: () => import("./screens/quartet/setup.ts"),
    show: () => html`<tw-quartet-setup></tw-quartet-setup>`,
  },
  {
    path: /^\/quartet(?:\/(\w+))?$/,
    load: () => import("./screens/quartet/quartet.ts"),
    show: (id) => html`<tw-quartet .gameId=${id}></tw-quartet>`,
  },
  {
    path: /^\/new$/,
    load: () => import("./screens/new-game/new-game.ts"),
    show: () => html`<tw-new-game></tw-new-game>`,
  },
  {
    path: /^\/g\/(\w+)$/,
    load: () => import("./screens/game/game.ts"),
    show: (id) => html`<tw-game .gameId=${id}></tw-game>`,
  },
  {
    path: /^\/settings$/,
    load: () => import("./screens/settings/settings.ts"),
    show: () => html`<tw-settings></tw-settings>`,
  },
  {
    path: /^\/stats\/scores\/(\w+)$/,
    load: () => import("./screens/statistics/score-detail.ts"),
    show: (id) => html`<tw-score-detail .gameId=${id}></tw-score-detail>`,
  },
  {
    path: /^\/stats(?:\/(scores|letters|words))?$/,
    load: () => import("./screens/statistics/statistics.ts"),
    show: (view = "scores") => html`<tw-statistics .view=${view}></tw-statistics>`,
  },
];
