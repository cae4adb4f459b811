/** Keeps a line of text saying so for as long as the device has no connection. */
export function showWhenOffline(line: Element): void {
  const update = (): void => {
    line.textContent = navigator.onLine ? "" : "You are offline. Study tools still work.";
  };
  addEventListener("online", update);
  addEventListener("offline", update);
  update();
}
