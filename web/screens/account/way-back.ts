import type { AccountView } from "../../../worker/api/routes/devices.ts";

/** What a player needs to know before this device leaves its games. */
export function wayBack({ devices, recoveryCodeMadeAt }: AccountView): string {
  if (devices.length > 1)
    return "The games here stay on the other devices that are linked to them.";
  return recoveryCodeMadeAt === null
    ? "The games here have no recovery code and no other device, so you will lose them for good."
    : "Only their recovery code will bring the games here back.";
}
