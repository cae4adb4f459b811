import { html } from "lit";
import { openDialog } from "../../components/dialog.ts";

export function showQuartetHelp(): void {
  void openDialog(
    "How to play Quartet",
    () => html`<div class="prose">
    <ol>
      <li>Make a word from <b>exactly one</b> of the four board letters and any letters on your rack. No word may be played twice.</li>
      <li>It scores the points of all its letters. One of them then replaces the board letter, and your rack is refilled from the pool.</li>
      <li>Or spend the turn swapping tiles with the pool.</li>
      <li>When the pool cannot refill your rack, you earn 10 more points and the game ends. It also ends at your turn limit, if you set one.</li>
    </ol>
    <p>Leave whenever you like: the game waits for you.</p>
    <h3>Controls</h3>
    <p>Tap or drag tiles, or just type. <kbd>Enter</kbd> plays and <kbd>Esc</kbd> clears. Drag tiles along the rack to reorder it, or use <kbd>Shift</kbd> with the arrow keys.</p>
  </div>`,
  );
}
