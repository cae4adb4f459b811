import type { ClassicEvent } from "./events.ts";
import { createdState, evolveSeating } from "./evolve-seating.ts";
import { evolveTurn } from "./evolve-turns.ts";
import type { ClassicState } from "./state.ts";

/** The state after an event. It needs neither the word list nor the generator. */
export function evolveClassic(state: ClassicState | undefined, event: ClassicEvent): ClassicState {
  if (event.type === "created") return createdState(event, event.at);
  if (!state) throw new Error("A Classic log must begin with its creation.");
  switch (event.type) {
    case "linked":
    case "rematch":
      return evolveSeating(state, event);
    case "hinted":
      return evolveTurn(state, event);
    case "joined":
    case "unseated":
    case "started":
      return { ...evolveSeating(state, event), movedAt: event.at };
    default:
      return { ...evolveTurn(state, event), movedAt: event.at };
  }
}
