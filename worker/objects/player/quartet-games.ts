import { readName } from "../../core/names.ts";
import { applyQuartet, dealQuartet, type QuartetAction } from "../../core/quartet/apply.ts";
import type { QuartetEvent } from "../../core/quartet/events.ts";
import { type QuartetHint, quartetHint } from "../../core/quartet/hints.ts";
import {
  describeTurn,
  evolveQuartet,
  type QuartetState,
  type QuartetTurn,
  turnsTaken,
} from "../../core/quartet/state.ts";
import { tallyQuartet } from "../../core/quartet/tally.ts";
import { type QuartetView, quartetView } from "../../core/quartet/view.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { seededChooser } from "../../core/tiles/seeds.ts";
import { type Game, GameLog, refuseStale } from "../game-log.ts";
import type { Outbox } from "../outbox.ts";
import { randomId } from "../random.ts";
import { loadLexicon } from "../word-lists.ts";
import type { Profile } from "./profile.ts";

export interface NewQuartet {
  players?: string[] | undefined;
  entropy?: string | undefined;
}

const LATEST_GAME = "latestQuartet";

const viewOf = ({ state, version }: Game<QuartetState>): QuartetView => quartetView(state, version);

/** One player's Quartet games: load, call the rules, store. */
export class QuartetGames {
  readonly #kv: SyncKvStorage;
  readonly #log: GameLog<QuartetState, QuartetEvent>;
  readonly #profile: Profile;
  readonly #outbox: Outbox;
  readonly #assets: Fetcher;

  constructor(storage: DurableObjectStorage, profile: Profile, outbox: Outbox, assets: Fetcher) {
    this.#kv = storage.kv;
    this.#log = new GameLog(storage, evolveQuartet);
    this.#profile = profile;
    this.#outbox = outbox;
    this.#assets = assets;
  }

  inProgress(): QuartetView | null {
    const id = this.#kv.get<string>(LATEST_GAME);
    const game = id === undefined ? undefined : this.#log.load(id);
    return game && !game.state.ending ? viewOf(game) : null;
  }

  /** The game in progress, or else a new one. A repeated key returns the game that it got before. */
  open({ players, entropy }: NewQuartet, idempotencyKey?: string): Result<QuartetView> {
    const keyName = idempotencyKey && `quartetKey:${idempotencyKey}`;
    const keyed = keyName && this.#kv.get<string>(keyName);
    if (keyed) return this.view(keyed);
    const names: string[] = [];
    for (const given of players ?? []) {
      const name = readName(given);
      if (!name.ok) return name;
      names.push(name.value);
    }
    const resumed = this.inProgress();
    if (resumed) {
      if (keyName) this.#kv.put(keyName, resumed.id);
      return accept(resumed);
    }

    const { nextSeed: seed, settings } = this.#profile;
    const game = {
      id: randomId(),
      at: Date.now(),
      settings,
      seed,
      entropy: entropy ? [entropy] : [],
      names: players ? names : [""],
    };
    const dealt = dealQuartet(game, seededChooser(seed, game.entropy));
    if (!dealt.ok) return dealt;
    const alongside = (): void => {
      this.#kv.put(LATEST_GAME, game.id);
      if (keyName) this.#kv.put(keyName, game.id);
      this.#profile.renewSeed();
    };
    return accept(viewOf(this.#log.append(game.id, [dealt.value], { alongside })));
  }

  view(id: string): Result<QuartetView> {
    const game = this.#find(id);
    return game.ok ? accept(viewOf(game.value)) : game;
  }

  turns(id: string): Result<QuartetTurn[]> {
    const game = this.#find(id);
    if (!game.ok) return game;
    const turns = this.#log
      .events(id)
      .filter((event) => event.type === "played" || event.type === "swapped");
    return accept(turns.map((event, index) => describeTurn(event, index + 1)));
  }

  /** `onStored` runs straight after a write, with no await between. */
  async act(
    id: string,
    version: number,
    action: QuartetAction,
    onStored: () => void,
  ): Promise<Result<QuartetView>> {
    const before = this.#find(id);
    if (!before.ok) return before;
    const { checkWords, language } = before.value.state.settings;
    const lexicon =
      action.type === "play" && checkWords ? await loadLexicon(this.#assets, language) : null;
    if (lexicon && !lexicon.ok) return lexicon;

    // Another action may have landed while the list loaded.
    const game = this.#log.load(id) ?? before.value;
    const cause = JSON.stringify(action);
    if (version !== game.version)
      return this.#log.hasCause(id, cause, version + 1) ? accept(viewOf(game)) : refuseStale();
    const events = applyQuartet(game.state, action, {
      at: Date.now(),
      choose: seededChooser(game.state.seed, game.state.entropy),
      isWord: (tiles) => lexicon?.value.has(tiles) ?? false,
    });
    if (!events.ok) return events;
    const after = this.#log.append(id, events.value, {
      cause,
      alongside: ({ state }) => this.#queueStatistics(state),
    });
    onStored();
    return accept(viewOf(after));
  }

  async hint(id: string): Promise<Result<QuartetHint>> {
    const before = this.#find(id);
    if (!before.ok) return before;
    const lexicon = await loadLexicon(this.#assets, before.value.state.settings.language);
    if (!lexicon.ok) return lexicon;
    const { state } = this.#log.load(id) ?? before.value;
    if (state.ending) return refuse("game_over", "This game is over.");
    if (!state.hintedTurns.includes(turnsTaken(state)))
      this.#log.append(id, [{ type: "hinted", at: Date.now() }], { isNote: true });
    return accept(quartetHint(state, lexicon.value));
  }

  #queueStatistics(state: QuartetState): void {
    const tally = state.ending && tallyQuartet(state, this.#log.events(state.id));
    if (tally) this.#outbox.add(this.#profile.me().id, tally);
  }

  #find(id: string): Result<Game<QuartetState>> {
    const game = this.#log.load(id);
    return game
      ? accept(game)
      : refuse("game_not_found", "You have no Quartet game with that id.", "missing");
  }
}
