import { DurableObject } from "cloudflare:workers";
import type { ClassicEvent, Created } from "../../core/classic/events.ts";
import { type GamePlan, type Person, planRematch } from "../../core/classic/plan.ts";
import {
  createGame,
  join,
  linkSeat,
  offerRematch,
  quit,
  startEarly,
  unseat,
} from "../../core/classic/seating.ts";
import { type ClassicState, seatsOf } from "../../core/classic/state.ts";
import { type ClassicView, viewFor } from "../../core/classic/view.ts";
import type { Move } from "../../core/engine/engine.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Bindings } from "../bindings.ts";
import { randomId } from "../random.ts";
import { Bots } from "./bots.ts";
import { giveHint } from "./hints.ts";
import { type ActionRequest, referee } from "./referee.ts";
import { TableGame, viewMessage } from "./table-game.ts";

type Answer = Promise<Result<ClassicView>>;

/** One Classic game. The Worker has checked who each `player` is. */
export class Table extends DurableObject<Bindings> {
  readonly #bots = new Bots(this.ctx.storage, this.env.ASSETS);
  readonly #game = new TableGame(this.ctx, this.env, (game) => [this.#bots.deadline(game)]);

  /** Creating a game that exists changes nothing, so the call can be repeated. */
  async create(game: Omit<Created, "type">): Answer {
    if (!this.#game.current) {
      const key = randomId();
      const seats = game.seats.map((seat) => (seat.holders.length > 0 ? { ...seat, key } : seat));
      await this.#game.store(createGame({ ...game, seats }, Date.now()));
    }
    return this.view(game.creator);
  }

  view(viewer: string | null): Result<ClassicView> {
    // Looking at a game also wakes a bot that could not play before, such as for want of its list.
    this.#game.rearm();
    const game = this.#game.find();
    return game.ok ? accept(viewFor(game.value, viewer)) : game;
  }

  join({ id, name }: Person, entropy: string[]): Answer {
    return this.#change(id, (state, at) => join(state, { id, name, entropy, key: randomId() }, at));
  }

  start(player: string): Answer {
    return this.#change(player, (state, at) => startEarly(state, player, at));
  }

  unseat(player: string, seat: number): Answer {
    return this.#change(player, (state, at) => unseat(state, player, seat, at));
  }

  quit(player: string): Answer {
    return this.#change(player, (state, at) => quit(state, player, at));
  }

  linkSeat(player: string, key: string): Answer {
    return this.#change(player, (state, at) => linkSeat(state, player, key, at));
  }

  async act(player: string, request: ActionRequest): Answer {
    const done = await referee(this.#game, this.env.ASSETS, player, request);
    return done.ok ? this.view(player) : done;
  }

  hint(player: string): Promise<Result<Move>> {
    return giveHint(this.#game, this.env.ASSETS, player);
  }

  /** A finished game's whole log, secrets and all. The Worker publishes only what it makes of it. */
  finishedLog(): Result<ClassicEvent[]> {
    const game = this.#game.find();
    if (!game.ok) return game;
    return game.value.state.ending
      ? accept(this.#game.events())
      : refuse("not_finished", "This is shown once the game is over.", "conflict");
  }

  /** The id and plan of the rematch. Players who ask at the same moment get the same id. */
  async rematch(player: string, cancelled?: string): Promise<Result<GamePlan & { id: string }>> {
    const offered = await this.#change(player, (state, at) =>
      offerRematch(state, player, randomId(), at, cancelled),
    );
    const game = offered.ok ? this.#game.find() : offered;
    if (!game.ok) return game;
    const { state } = game.value;
    return accept({ id: state.rematch?.id ?? "", ...planRematch(state, player) });
  }

  /** Opens a socket. An upgrade cannot cross RPC, so the viewer comes in the URL. */
  override fetch(request: Request): Response {
    const viewer = new URL(request.url).searchParams.get("viewer");
    const game = this.#game.find();
    const opened = game.ok
      ? this.#game.sockets.accept(
          viewer,
          seatsOf(game.value.state, viewer).length > 0,
          viewMessage(game.value, viewer),
        )
      : game;
    return opened instanceof Response ? opened : Response.json(opened);
  }

  override webSocketMessage(socket: WebSocket): void {
    socket.close(1008, "This socket takes only the text ping. Send actions by HTTP.");
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  override alarm(): Promise<void> {
    return this.#game.ring(() => this.#bots.act(this.#game));
  }

  async #change(
    player: string,
    decide: (state: ClassicState, at: number) => Result<ClassicEvent[]>,
  ): Answer {
    const game = this.#game.find();
    const events = game.ok ? decide(game.value.state, Date.now()) : game;
    if (!events.ok) return events;
    await this.#game.store(events.value);
    return this.view(player);
  }
}
