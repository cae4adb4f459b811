import "./new-game.css";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type NewSeat, seatName } from "../../../worker/core/classic/plan.ts";
import { type ChosenRules, completeRules } from "../../../worker/core/classic/rules.ts";
import { ENGLISH_TILES } from "../../../worker/core/tiles/tile-set.ts";
import { MyName } from "../../client/my-name.ts";
import { Attempts } from "../../components/attempts.ts";
import { LightElement, typedValue } from "../../components/element.ts";
import { field, select } from "../../components/fields.ts";
import { icon } from "../../components/icons.ts";
import { pageHeader, problemLine } from "../../components/page.ts";
import { ruleOptions } from "./options.ts";
import { PRESETS, type Preset } from "./presets.ts";
import { seatsEditor } from "./seats.ts";
import { startGame } from "./start.ts";

@customElement("tw-new-game")
export class NewGameScreen extends LightElement {
  @state() private others: NewSeat[] = [{ kind: "open" }];
  @state() private rules: ChosenRules = {};
  @state() private first = "";
  @state() private position = "";
  readonly #name = new MyName(this);
  readonly #attempts = new Attempts(this);

  get #seats(): NewSeat[] {
    return [
      { kind: "me" },
      ...this.others.map((seat, index) =>
        seat.kind === "local" ? { ...seat, name: seatName(seat.name.trim(), index + 1) } : seat,
      ),
    ];
  }

  #start(chosen: ChosenRules): void {
    const rules = (chosen.challenge ?? "void") === "void" ? chosen : { ...chosen, hints: false };
    const seats = this.#seats;
    this.#attempts.runOnce(async () => {
      const checked = completeRules(rules, seats.length, ENGLISH_TILES);
      if (!checked.ok) throw new Error(checked.detail);
      await this.#name.save();
      await startGame({
        seats,
        rules,
        first: this.first && seats[Number(this.first)] ? Number(this.first) : undefined,
        from: this.position.trim() || undefined,
      });
    });
  }

  #presetButton({ name, explanation, rulesFor }: Preset): TemplateResult {
    const rules = rulesFor(this.#seats.length);
    return html`<button class="button preset ${name === PRESETS[0]?.name ? "primary" : ""}" ?disabled=${!rules} @click=${() => this.#start({ ...this.rules, ...rules })}>
      <span><b>${name}</b> <span>${explanation}</span></span>${icon("forward")}
    </button>`;
  }

  #options(): TemplateResult {
    const starters = this.#seats.map((_, seat): [string, string] => [
      String(seat),
      seat === 0 ? "Me" : `Player ${seat + 1}`,
    ]);
    return html`<details class="card"><summary>Options</summary><div class="stack">
      ${ruleOptions(this.rules, this.#seats, (change) => {
        this.rules = { ...this.rules, ...change };
      })}
      ${field(
        "First turn",
        "In a draw, the tile nearest to A starts.",
        select([["", "Draw for it"], ...starters], this.first, (first) => {
          this.first = first;
        }),
      )}
      <label class="stack"><span><b>Set position</b> <small>Paste one in CGP to start from it.</small></span>
        <textarea rows="2" spellcheck="false" .value=${this.position} @input=${(event: Event) => {
          this.position = typedValue(event);
        }}></textarea></label>
      <button class="button primary" @click=${() => this.#start(this.rules)}>Start with these options</button>
    </div></details>`;
  }

  override render(): TemplateResult {
    return html`<div class="page narrow new-game">
      ${pageHeader("New game")}
      <section class="card"><h2>Who plays?</h2>${seatsEditor(this.#name, this.others, (others) => {
        this.others = others;
      })}</section>
      <section class="card"><h2>Start</h2>${PRESETS.map((preset) => this.#presetButton(preset))}</section>
      ${this.#options()}
      ${problemLine(this.#attempts.problem)}
    </div>`;
  }
}
