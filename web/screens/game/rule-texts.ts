import { html, type TemplateResult } from "lit";
import { STANDARD_LAYOUT } from "../../../worker/core/classic/layout.ts";
import { DEFAULT_RULES, type Rules } from "../../../worker/core/classic/rules.ts";

type Texts<Key extends keyof Rules> = Record<
  Rules[Key] & string,
  [name: string, explanation: string]
>;

export const CHALLENGE_TEXTS: Texts<"challenge"> = {
  void: ["No challenges", "A word outside the list is refused, and you try again."],
  single: ["Free challenge", "Any word stands unless challenged. A wrong challenge costs nothing."],
  double: ["Double", "Any word stands unless challenged. A wrong challenge loses your next turn."],
  five: [
    "Five points",
    "Any word stands unless challenged. A wrong challenge gives its player 5 points.",
  ],
  ten: [
    "Ten points",
    "Any word stands unless challenged. A wrong challenge gives its player 10 points.",
  ],
};

export const ENDING_TEXTS: Texts<"ending"> = {
  out: ["Play out", "The game ends when the bag is empty and someone plays their last tile."],
  "low-bag": [
    "Low bag",
    "The game ends when someone plays all their tiles with fewer than 7 in the bag.",
  ],
  "empty-bag": [
    "Empty bag",
    "The game ends as soon as the bag is empty. Leftover tiles cost nothing.",
  ],
};

export const GOING_OUT_TEXTS: Texts<"goingOut"> = {
  home: [
    "Home",
    "Everyone loses the value of their leftover tiles, and whoever went out gains it all.",
  ],
  tournament: ["Tournament", "Whoever goes out gains twice the other rack. For two players."],
};

/** The rules of one game, in full. */
export function ruleList(rules: Rules, isFromPosition: boolean): TemplateResult {
  const lines = [
    isFromPosition && "It starts from a set position, and does not count in statistics.",
    CHALLENGE_TEXTS[rules.challenge][1],
    ENDING_TEXTS[rules.ending][1],
    rules.ending !== "empty-bag" && GOING_OUT_TEXTS[rules.goingOut][1],
    `It also ends after ${rules.scorelessLimit} scoreless turns in a row.`,
    rules.hints && "Hints are allowed, and counted.",
    rules.bingoBonus !== DEFAULT_RULES.bingoBonus &&
      `Playing all seven tiles earns ${rules.bingoBonus} more.`,
    JSON.stringify(rules.layout) !== JSON.stringify(STANDARD_LAYOUT) &&
      `The board is a custom ${rules.layout.length} × ${rules.layout.length}.`,
  ];
  return html`<div class="prose"><ul>${lines.filter(Boolean).map((line) => html`<li>${line}</li>`)}</ul></div>`;
}

/** The server's commitment to a game's draws. */
export function fairnessNote(seedHash: string): TemplateResult {
  return html`<small>The draws are fixed by a secret seed, mixed with a random value from each player's browser. The seed is revealed at the end, for you to check. Its hash is <code>${seedHash}</code>.</small>`;
}
