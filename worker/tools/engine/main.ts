import { bench } from "./bench.ts";
import type { Command } from "./command.ts";
import { endgame } from "./endgame.ts";
import { layout } from "./layout.ts";
import { match } from "./match.ts";
import { moves } from "./moves.ts";
import { replay } from "./replay.ts";
import { runCommand } from "./run-command.ts";
import { train } from "./train.ts";

const COMMANDS: Record<string, Command> = {
  moves,
  endgame,
  bench,
  match,
  replay,
  layout,
  train,
};

// npm moves to the project's root, but file names are meant from where the command was typed.
if (process.env.npm_lifecycle_event === "engine") process.chdir(process.env.INIT_CWD ?? ".");

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

process.exitCode = await runCommand(COMMANDS, process.argv.slice(2), {
  input: () => process.stdin,
  out: (line) => process.stdout.write(`${line}\n`),
  error: (line) => process.stderr.write(`${line}\n`),
});
