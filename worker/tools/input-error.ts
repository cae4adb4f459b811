import { InputError } from "./engine/command.ts";

export { InputError };

/** Runs a command. A mistake of the user's ends it with a message and no stack trace. */
export async function reportingInputErrors(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
