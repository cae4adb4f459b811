import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ClassicView } from "../../../worker/core/classic/view.ts";
import type { Move } from "../../../worker/core/engine/engine.ts";
import { counted } from "../../../worker/core/text.ts";
import { RACK_SIZE, type Tile } from "../../../worker/core/tiles/tile-set.ts";
import { ask } from "../../client/api.ts";
import { Languages } from "../../client/languages.ts";
import { RequestFailed } from "../../client/requests.ts";
import { GameMemory } from "../../client/storage.ts";
import { announce } from "../../components/announce.ts";
import { Attempts } from "../../components/attempts.ts";
import { type ShownHint, showHint } from "../../components/board/hints.ts";
import { type Laying, NOTHING_LAID } from "../../components/board/laying.ts";
import { Placement } from "../../components/board/placement.ts";
import {
  defineWordsAt,
  describePreview,
  placementBoard,
  placementRack,
  previewOf,
  shuffleOrRecall,
  zoomButton,
} from "../../components/board/surface.ts";
import { isKeyTaken, LightElement } from "../../components/element.ts";
import { handOver } from "../../components/hand-over.ts";
import { HintSteps } from "../../components/hint-steps.ts";
import { iconButton, toolButton } from "../../components/icons.ts";
import { pageHeader } from "../../components/page.ts";
import { tilesWithIds, toggled } from "../../components/rack-order.ts";
import { interlude, propose, questionLine, requestItems } from "./agreements.ts";
import { chatButton } from "./chat.ts";
import { type GameConnection, gameApi } from "./connection.ts";
import { type MenuItem, showGameMenu } from "./game-menu.ts";
import { showClassicHelp } from "./help.ts";
import { describeLatest, headline, lastStandingPlay, readAloud } from "./narration.ts";
import { historyPanel, scoreboard, unseenPanel } from "./panels.ts";
import { resultPanel } from "./result.ts";
import { challenge, challengersOf, pass, sendPlay } from "./turn-actions.ts";
import { askWrittenPlay } from "./written-play.ts";

const plans = new GameMemory<Laying>("classicPlans");

/** A game that has started: the board, and everything around it. */
@customElement("tw-table")
export class TableScreen extends LightElement {
  @property({ attribute: false }) view!: ClassicView;
  // It changes in place, so every render of the parent counts as a change.
  @property({ attribute: false, hasChanged: () => true }) connection!: GameConnection;
  /** On a shared device, the seat whose player has taken it. */
  @state() private takenBy: number | undefined;
  /** The tiles chosen for an exchange, or undefined while laying. */
  @state() private exchanging: number[] | undefined;
  readonly #attempts = new Attempts(this);
  readonly #placement = new Placement(this, {
    changed: () => this.#planChanged(),
    send: () => this.#play(),
  });
  readonly #hints = new HintSteps<Move>();
  #shownHint: ShownHint | undefined;
  readonly #languages = new Languages(this);
  #followed = "";

  /** The seat that this device acts for now. */
  get #seat(): number | undefined {
    const { mySeats, toMove, seats } = this.view;
    return toMove !== null && mySeats.includes(toMove)
      ? toMove
      : mySeats.find((seat) => !seats[seat]?.hasResigned);
  }

  /** The rack that may be shown. */
  get #rack(): Tile[] {
    const { mySeats, seats, status, unready } = this.view;
    const isHidden =
      status !== "playing" ||
      unready.length > 0 ||
      seats[this.#seat ?? -1]?.kind === "bot" ||
      (mySeats.length > 1 && this.takenBy !== this.#seat);
    return isHidden ? [] : (seats[this.#seat ?? -1]?.rack ?? []);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener(
      "keydown",
      (event) => {
        const reading = isKeyTaken(event) ? undefined : readAloud(event.key, this.view, this.#rack);
        if (reading) announce(reading);
      },
      this.whileConnected,
    );
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { id, version, board, rules, toMove } = this.view;
    if (changed.has("view") && changed.get("view")?.toMove !== toMove) this.takenBy = undefined;
    const following = `${version}/${this.#seat}/${this.#rack.length}`;
    if (following === this.#followed) return;
    this.#followed = following;
    this.#shownHint = undefined;
    this.#placement.follow(
      board,
      this.#rack,
      rules.alphabet,
      plans.get(`${id}/${this.#seat}`) ?? (this.#rack.length > 0 ? undefined : NOTHING_LAID),
    );
    this.#planChanged();
  }

  #planChanged(): void {
    const { laying } = this.#placement;
    if (laying.rack.length > 0) plans.set(`${this.view.id}/${this.#seat}`, laying);
    if (laying.laid.length > 0 || this.view.toMove !== this.#seat) this.exchanging = undefined;
    this.#attempts.clear();
  }

  #play(): void {
    const preview = previewOf(this.#placement, this.view.rules);
    if (preview)
      this.#attempts.run(() => sendPlay(this.connection, this.view, this.#seat ?? 0, preview));
  }

  #startExchange(): void {
    this.#attempts.run(async () => {
      if (this.view.bagCount < RACK_SIZE)
        throw new Error(
          `An exchange needs ${RACK_SIZE} tiles in the bag, and it holds ${this.view.bagCount}.`,
        );
      this.#placement.recall();
      this.exchanging = [];
      this.querySelector<HTMLElement>(".rack button")?.focus();
    });
  }

  async #hint(): Promise<void> {
    const { version } = this.view;
    const { hint, step } = await this.#hints.next(version, () =>
      ask(() => gameApi.hint.$post(this.connection.param)),
    );
    if (this.view.version !== version) return;
    this.#shownHint = showHint(this.#placement, hint, step);
    this.exchanging = this.#shownHint.exchanging;
    if (this.#shownHint.message) announce(this.#shownHint.message);
  }

  async #typePlay(): Promise<void> {
    const placed = await askWrittenPlay({
      board: this.view.board,
      rack: this.#rack,
      alphabet: this.view.rules.alphabet,
    });
    if (!placed) return;
    this.#placement.layOut(placed);
    await this.updateComplete;
    this.querySelector<HTMLElement>(".hand .primary")?.focus();
  }

  #message(): unknown {
    const { view, connection } = this;
    const preview = previewOf(this.#placement, view.rules);
    if (connection.isOffline)
      return html`<span class="problem">Offline. ${connection.isSending ? "Your move goes as soon as the connection is back." : "Reconnecting…"}</span>`;
    const problem =
      this.#attempts.problem ||
      this.#placement.notice ||
      (view.status === "playing" && this.#languages.absence(view.rules.language));
    if (problem)
      return html`<span class="problem" role="alert">${problem}</span> ${this.#offerToAllow()}`;
    if (this.#shownHint?.message && !preview) return this.#shownHint.message;
    if (this.exchanging) return "Choose the tiles to put back.";
    if (preview) return html`<span role="status">${describePreview(preview, view.rules)}</span>`;
    return `${describeLatest(view)}${view.openPlay?.endsGame ? " It ends the game unless challenged." : ""}`;
  }

  #offerToAllow(): unknown {
    const { error, run } = this.#attempts;
    if (!(error instanceof RequestFailed) || error.words.length === 0) return nothing;
    const { words } = error;
    return html`<button class="link" @click=${() => run(() => propose(this.connection, { kind: "allow-words", words }))}>Ask to allow ${words.length > 1 ? "them" : "it"}</button>`;
  }

  #messageLine(): TemplateResult {
    const { view, connection } = this;
    const { run, problem } = this.#attempts;
    const question =
      problem || connection.isOffline ? undefined : questionLine(connection, view, run);
    const mayChallenge = challengersOf(view).length > 0 && this.#placement.laying.laid.length === 0;
    return html`${question ?? html`<p>${this.#message()}</p>`}
      ${mayChallenge ? html`<button class="button" @click=${() => run(() => challenge(connection, view))}>Challenge</button>` : nothing}
      ${question ? nothing : zoomButton(this.#placement, view.rules)}`;
  }

  #controls(seat: number): TemplateResult {
    const { view, connection, exchanging } = this;
    const { run } = this.#attempts;
    const isMyTurn = view.toMove === seat && !connection.isSending;
    if (exchanging) {
      const exchange = (): Promise<void> =>
        connection.act(
          { type: "exchange", tiles: tilesWithIds(this.#placement.laying.rack, exchanging) },
          seat,
        );
      return html`<button class="button" @click=${() => {
        this.exchanging = undefined;
      }}>Cancel</button>
        <button class="button primary" ?disabled=${exchanging.length === 0} @click=${() => run(exchange)}>Exchange ${counted(exchanging.length, "tile")}</button>`;
    }
    if (view.openPlay?.endsGame && isMyTurn)
      return html`<button class="button primary" @click=${() => run(() => connection.act({ type: "pass" }, seat))}>Accept and end the game</button>`;
    const preview = previewOf(this.#placement, view.rules);
    return html`${shuffleOrRecall(this.#placement)}
      ${toolButton("swap", "Exchange", () => this.#startExchange(), !isMyTurn)}
      ${toolButton("skip", "Pass", () => run(() => pass(connection, view, seat)), !isMyTurn)}
      ${view.rules.hints ? toolButton("bulb", this.#hints.label(view.version), () => run(() => this.#hint()), !isMyTurn) : nothing}
      <button class="button primary" ?disabled=${!isMyTurn || !preview} @click=${() => this.#play()}>${connection.isSending ? "Sending…" : preview?.ok ? `Play for ${preview.value.score}` : "Play"}</button>`;
  }

  #hand(): unknown {
    const { view, exchanging } = this;
    const seat = this.#seat;
    if (view.status === "finished") return nothing;
    if (seat === undefined) return html`<p class="state">You are watching this game.</p>`;
    const standIn = interlude(this.connection, view, seat, this.#attempts.run);
    if (standIn) return standIn;
    if (view.mySeats.length > 1 && this.takenBy !== seat)
      return view.toMove === seat
        ? handOver(view.seats[seat]?.name ?? "", () => {
            this.takenBy = seat;
          })
        : nothing;
    const choosing = exchanging && {
      ids: exchanging,
      toggle: (id: number) => {
        this.exchanging = toggled(exchanging, id);
      },
    };
    return html`${placementRack(this.#placement, view.rules, choosing)}<div class="controls">${this.#controls(seat)}</div>`;
  }

  #headerButtons(): TemplateResult {
    const { view, connection } = this;
    const first: MenuItem[] =
      this.#rack.length > 0 ? [["Type a play", () => this.#typePlay()]] : [];
    first.push(...requestItems(connection, view));
    return html`${chatButton(view, connection.company)}${iconButton("help", "How to play", () => showClassicHelp(view))}
      ${iconButton("more", "More", () => this.#attempts.run(() => showGameMenu(connection, view, this.#seat, first)))}`;
  }

  override render(): TemplateResult {
    const { view, connection } = this;
    const { run } = this.#attempts;
    const mayLookUp = view.rules.challenge === "void" || view.status === "finished";
    return html`<div class="surface ${view.status}">
      ${pageHeader(view.status === "finished" ? "Game over" : headline(view), { tabTitle: headline(view), actions: this.#headerButtons() })}
      ${scoreboard(view, this.#rack, connection)}
      ${placementBoard(this.#placement, view.rules, { lastPlay: lastStandingPlay(view)?.placed, lit: this.#shownHint?.lit, onTapWord: mayLookUp ? (square) => defineWordsAt(view.board, square, view.rules) : undefined })}
      <div class="hand">
        <div class="message">${this.#messageLine()}</div>
        ${this.#hand()}
      </div>
      <div class="side" role="region" aria-label="About this game" tabindex="0">
        ${view.status === "finished" ? resultPanel(view, run) : unseenPanel(view, this.#rack)}${historyPanel(view)}
      </div>
    </div>`;
  }
}
