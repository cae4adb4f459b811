export interface Point {
  x: number;
  y: number;
}

/** A finger wobbles. Less movement than this is a tap. */
const THRESHOLD_PX = 6;

function liftCopy(source: HTMLElement): HTMLElement {
  const ghost = source.cloneNode(true) as HTMLElement;
  ghost.classList.add("ghost");
  ghost.inert = true;
  document.body.append(ghost);
  source.dataset.lifted = "";
  return ghost;
}

function swallowNextClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

/** Follows a pointer that went down on a tile, and returns a function that cancels the drag. */
export function beginDrag(
  down: PointerEvent,
  source: HTMLElement,
  drop: (point: Point) => void,
): () => void {
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;
  const cancel = (): void => {
    listening.abort();
    ghost?.remove();
    delete source.dataset.lifted;
  };
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (point: Point) => void,
  ): void =>
    addEventListener(
      type,
      (event) =>
        event.pointerId === down.pointerId && handle({ x: event.clientX, y: event.clientY }),
      { signal: listening.signal },
    );
  if (down.button !== 0) return cancel;

  listen("pointermove", ({ x, y }) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < THRESHOLD_PX) return;
    ghost ??= liftCopy(source);
    ghost.style.translate = `${x}px ${y}px`;
  });
  listen("pointerup", (point) => {
    cancel();
    if (!ghost) return;
    swallowNextClick();
    drop(point);
  });
  listen("pointercancel", cancel);
  return cancel;
}

export function elementAt({ x, y }: Point, selector: string): HTMLElement | null {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>(selector) ?? null;
}

/** Which child of a row a point is over, counting any point past either end as that end. */
export function slotAt(row: Element, { x }: Point): number {
  const index = [...row.children].findIndex((slot) => x < slot.getBoundingClientRect().right);
  return index < 0 ? row.children.length : index;
}
