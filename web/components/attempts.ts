import type { ReactiveControllerHost } from "lit";
import { messageOf } from "../client/requests.ts";

/** Runs what a player asks for, and keeps the reason if it fails. */
export class Attempts {
  problem = "";
  isBusy = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  readonly run = (work: () => Promise<unknown>): void => {
    this.problem = "";
    this.isBusy = true;
    this.#host.requestUpdate();
    void work()
      .catch((error) => {
        this.problem = messageOf(error);
      })
      .finally(() => {
        this.isBusy = false;
        this.#host.requestUpdate();
      });
  };

  /** For work that a double click must not do twice. */
  readonly runOnce = (work: () => Promise<unknown>): void => {
    if (!this.isBusy) this.run(work);
  };

  clear(): void {
    this.problem = "";
  }
}
