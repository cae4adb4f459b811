import type { QuartetView } from "../../worker/core/quartet/view.ts";
import { buildWord } from "../../worker/core/quartet/word.ts";
import { englishWords } from "../../worker/tools/words/english.ts";
import { timedPost } from "./timed-post.ts";

const SHORT_WORDS = [...englishWords()]
  .filter((word) => word.length <= 3)
  .map((word) => word.toUpperCase());

/** Someone who plays short words through the API, game after game, on the default settings. */
export class QuartetPlayer {
  readonly #api: string;
  readonly #token: string;
  readonly #played = new Set<string>();
  #view: QuartetView | undefined;
  #word: string | undefined;

  private constructor(api: string, token: string) {
    this.#api = api;
    this.#token = token;
  }

  static async join(origin: string): Promise<QuartetPlayer> {
    const { body } = await timedPost<{ token: string }>(`${origin}/api/players`, {});
    return new QuartetPlayer(`${origin}/api`, body.token);
  }

  /** Swaps or starts a game until there is a word to play. */
  async findWord(): Promise<void> {
    for (;;) {
      if (this.#view?.status !== "playing") {
        this.#view = (await timedPost<QuartetView>(`${this.#api}/quartet`, {}, this.#token)).body;
        this.#played.clear();
      }
      const { board, rack, settings, poolCount } = this.#view;
      const onHand = new Set([...board, ...rack]);
      this.#word = SHORT_WORDS.find(
        (word) =>
          [...word].every((letter) => onHand.has(letter)) &&
          !this.#played.has(word) &&
          buildWord({ board, rack, letters: settings.letters }, word).ok,
      );
      if (this.#word) return;
      await this.#act(poolCount >= rack.length ? { type: "swap", tiles: rack } : { type: "end" });
    }
  }

  /** Plays the word that was found, and returns the milliseconds that took. */
  playWord(): Promise<number> {
    if (!this.#word) throw new Error("No word has been found.");
    this.#played.add(this.#word);
    return this.#act({ type: "play", word: this.#word });
  }

  async #act(action: object): Promise<number> {
    const url = `${this.#api}/quartet/${this.#view?.id}/actions`;
    const { body, ms } = await timedPost<QuartetView>(
      url,
      { ...action, version: this.#view?.version },
      this.#token,
    );
    this.#view = body;
    return ms;
  }
}
