import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chromium",
  "chromium-browser",
];
const MAC_APPS = ["Google Chrome", "Chromium"];

function candidates(env: NodeJS.ProcessEnv): string[] {
  const path = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    // Chrome first: on Ubuntu, `chromium` may be a stub that only asks for a snap.
    ...COMMANDS.flatMap((command) => path.map((folder) => join(folder, command))),
    ...["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      MAC_APPS.map((app) => join(folder, `${app}.app`, "Contents", "MacOS", app)),
    ),
    ...windowsFolders.flatMap((folder) =>
      folder ? [join(folder, "Google", "Chrome", "Application", "chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ];
}

/** The path of this machine's Chrome or Chromium. CHROME_PATH overrides the search. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) return candidates(process.env).find((path) => existsSync(path));
  if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  return chosen;
}

/** The browser reaches loopback alone. `hostRule` is a resolver rule that takes precedence. */
export async function launchChromium(hostRule?: string): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--no-proxy-server",
      `--host-resolver-rules=${hostRule ? `${hostRule}, ` : ""}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}
