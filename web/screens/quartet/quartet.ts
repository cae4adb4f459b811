import { Attempts } from "../../components/attempts.ts";
import "./quartet.css";
import "./turn.ts";
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { QuartetAction } from "../../../worker/core/quartet/apply.ts";
import type { QuartetTurn } from "../../../worker/core/quartet/state.ts";
import type { QuartetView } from "../../../worker/core/quartet/view.ts";
import { api, ask } from "../../client/api.ts";
import { hasCode } from "../../client/requests.ts";
import { navigate, readdress } from "../../client/router.ts";
import { announce } from "../../components/announce.ts";
import { confirmFirst } from "../../components/dialog.ts";
import { LightElement } from "../../components/element.ts";
import { handOver } from "../../components/hand-over.ts";
import { iconButton } from "../../components/icons.ts";
import { pageHeader, problemLine, whenLoaded } from "../../components/page.ts";
import { showQuartetHelp } from "./help.ts";
import { openQuartet } from "./open.ts";
import { describeProgress, result, scoreboard, wordsSoFar } from "./panels.ts";

/** A game of Quartet: it holds the server's view, and sends the player's actions. */
@customElement("tw-quartet")
export class QuartetScreen extends LightElement {
  @property({ attribute: false }) gameId: string | undefined;
  @state() private game: QuartetView | undefined;
  /** Turns from before the view's recent ones, once the player has asked for them. */
  @state() private earlierTurns: QuartetTurn[] = [];
  /** With several players, the version at which the one on turn took the device. */
  @state() private takenAt = 0;
  readonly #attempts = new Attempts(this);

  readonly #opening = new Task(this, {
    args: () => [],
    task: async () => {
      this.game = this.gameId ? await this.#fetch(this.gameId) : await openQuartet();
      if (this.isConnected) readdress(`/quartet/${this.game.id}`);
    },
  });

  #fetch(id: string): Promise<QuartetView> {
    return ask(() => api.quartet[":id"].$get({ param: { id } }));
  }

  async #act({ id, version }: QuartetView, action: QuartetAction): Promise<void> {
    try {
      this.game = await ask(() =>
        api.quartet[":id"].actions.$post({ param: { id }, json: { ...action, version } }),
      );
      announce(describeProgress(this.game));
    } catch (error) {
      if (!hasCode(error, "stale_version")) throw error;
      this.game = await this.#fetch(id);
      await this.updateComplete;
      throw new Error("This game moved on in another tab. Here it is as it stands.");
    }
  }

  async #end(game: QuartetView): Promise<void> {
    const isUnplayed = game.recentTurns.length === 0;
    const consequence = isUnplayed
      ? "No turn has been played, so nothing is recorded."
      : "The score stands as it is, with no bonus. To go on later, leave by the menu instead.";
    if (!(await confirmFirst("End this game?", consequence, "End game"))) return;
    await this.#act(game, { type: "end" });
    if (isUnplayed) navigate("/", { replace: true });
  }

  async #loadEarlierTurns({ id }: QuartetView): Promise<void> {
    this.earlierTurns = (await ask(() => api.quartet[":id"].turns.$get({ param: { id } }))).items;
  }

  #centre(game: QuartetView): TemplateResult {
    if (game.status === "finished") return result(game);
    if (game.players.length > 1 && this.takenAt !== game.version) {
      return html`${scoreboard(game)}${handOver(game.players[game.toMove]?.name ?? "", () => {
        this.takenAt = game.version;
      })}`;
    }
    return html`${scoreboard(game)}<tw-quartet-turn .game=${game} .act=${(action: QuartetAction) => this.#act(game, action)}></tw-quartet-turn>`;
  }

  override render(): TemplateResult {
    const { game } = this;
    const end =
      game?.status === "playing"
        ? html`<button class="button quiet" @click=${() => this.#attempts.run(() => this.#end(game))}>End game</button>`
        : nothing;
    return html`<div class="page quartet">
      ${pageHeader("Quartet", { actions: html`${end}${iconButton("help", "How to play", showQuartetHelp)}` })}
      ${whenLoaded(
        this.#opening,
        () =>
          game &&
          html`<div class="stack">${problemLine(this.#attempts.problem)}${this.#centre(game)}</div>
        ${wordsSoFar(game, this.earlierTurns, () => this.#attempts.run(() => this.#loadEarlierTurns(game)))}`,
      )}
    </div>`;
  }
}
