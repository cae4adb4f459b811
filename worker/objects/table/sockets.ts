import { type Refusal, refuse } from "../../core/result.ts";

export const MAX_SPECTATORS = 500;
export const MAX_SOCKETS_A_PLAYER = 16;
const SPECTATOR = "spectator";

interface Attachment {
  viewer: string | null;
}

/** A table's hibernating WebSockets. They only listen: actions arrive by HTTP. */
export class Sockets {
  readonly #object: DurableObjectState;

  constructor(object: DurableObjectState) {
    this.#object = object;
    // The platform answers heartbeats without waking the object.
    object.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Opens a socket and sends it a first message. Spectators can never crowd a player out. */
  accept(viewer: string | null, isSeated: boolean, greeting: object): Response | Refusal {
    const tag = isSeated && viewer ? viewer : SPECTATOR;
    const others = this.#open(tag);
    if (!isSeated && others.length >= MAX_SPECTATORS)
      return refuse(
        "too_many_spectators",
        `A game can have at most ${MAX_SPECTATORS} spectators.`,
        "too-fast",
      );
    if (isSeated && others.length >= MAX_SOCKETS_A_PLAYER)
      others[0]?.close(1008, "This game is open in too many tabs.");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#object.acceptWebSocket(server, [tag]);
    server.serializeAttachment({ viewer } satisfies Attachment);
    server.send(JSON.stringify(greeting));
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Sends each socket its viewer's message. Strangers share one, which is written once. */
  broadcast(
    insiders: readonly string[],
    messageFor: (viewer: string | null) => object | null,
  ): void {
    const written = new Map<string | null, string | null>();
    for (const socket of this.#open()) {
      const { viewer } = socket.deserializeAttachment() as Attachment;
      const reader = viewer !== null && insiders.includes(viewer) ? viewer : null;
      if (!written.has(reader)) {
        const message = messageFor(reader);
        written.set(reader, message && JSON.stringify(message));
      }
      const text = written.get(reader);
      try {
        if (text) socket.send(text);
      } catch {
        // A socket that has just died catches up when it reconnects.
      }
    }
  }

  #open(tag?: string): WebSocket[] {
    return this.#object
      .getWebSockets(tag)
      .filter(({ readyState }) => readyState === WebSocket.OPEN);
  }
}
