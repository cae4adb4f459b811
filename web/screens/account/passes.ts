import "./account.css";
import { html } from "lit";
import { api, ask } from "../../client/api.ts";
import { openDialog } from "../../components/dialog.ts";
import { saveFile } from "../../components/files.ts";
import { shareLink } from "../../components/share.ts";

export async function showLink(): Promise<void> {
  const { code, minutes } = await ask(() => api.me.link.$post());
  await openDialog(
    "Link another device",
    () => html`<p>Open this on your other device. It works once, for ${minutes} minutes. Whoever uses it can play as you.</p>
      ${shareLink("Link for your other device", `${location.origin}/link#${code}`)}`,
  );
}

export async function showRecoveryCode(): Promise<void> {
  const { code } = await ask(() => api.me.recovery.$post());
  const save = (): void =>
    saveFile(
      "tilewright-recovery-code.txt",
      "text/plain",
      `${code}\n\nEnter this at ${location.origin}/recover\n`,
    );
  await openDialog(
    "Your recovery code",
    (
      close,
    ) => html`<p>Keep it somewhere safe: it is shown only now. Whoever has it can play as you.</p>
      <p class="recovery-code">${code.split("-").map((group) => html`<span>${group} </span>`)}</p>
      <div class="row end">
        <tw-copy .text=${code}></tw-copy>
        <button class="button" @click=${save}>Save</button>
        <button class="button primary" @click=${() => close()}>Done</button>
      </div>`,
  );
}
