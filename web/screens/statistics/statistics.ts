import "./statistics.css";
import "./letters.ts";
import "./opponents.ts";
import "./scores.ts";
import "./word-bank.ts";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LightElement } from "../../components/element.ts";
import { pageHeader, tabs } from "../../components/page.ts";
import { chosenGame } from "./shared.ts";

const VIEWS = {
  scores: { name: "Scores", content: html`<tw-scores class="stack"></tw-scores>` },
  letters: { name: "Letters", content: html`<tw-letters class="stack"></tw-letters>` },
  words: { name: "Word bank", content: html`<tw-word-bank class="stack"></tw-word-bank>` },
  opponents: { name: "Opponents", content: html`<tw-opponents class="stack"></tw-opponents>` },
};

@customElement("tw-statistics")
export class StatisticsScreen extends LightElement {
  @property({ attribute: false }) view: keyof typeof VIEWS = "scores";

  override render(): TemplateResult {
    const game = chosenGame();
    const views = Object.entries(VIEWS).filter(
      ([view]) => view !== "opponents" || game === "classic",
    );
    return html`<div class="page statistics">
      ${pageHeader("Statistics")}
      ${tabs("Game", [
        [
          "Quartet",
          `/stats/${this.view === "opponents" ? "scores" : this.view}?game=quartet`,
          game === "quartet",
        ],
        ["Classic", `/stats/${this.view}?game=classic`, game === "classic"],
      ])}
      ${tabs(
        "View",
        views.map(([view, { name }]) => [name, `/stats/${view}?game=${game}`, view === this.view]),
      )}
      ${VIEWS[this.view].content}
    </div>`;
  }
}
