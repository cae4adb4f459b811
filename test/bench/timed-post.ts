import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

// Plain node:http, because the overhead of fetch would narrow any gap between two servers.
const agent = new Agent({ keepAlive: true });

export interface Timed<Body> {
  body: Body;
  ms: number;
}

/** Posts JSON, and times it to the last byte of a successful answer. */
export async function timedPost<Body>(
  url: string,
  body: unknown,
  token = "",
): Promise<Timed<Body>> {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const started = performance.now();
  const answer = await new Promise<string>((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, async (response) => {
      const content = await text(response);
      if ((response.statusCode ?? 500) < 300) resolve(content);
      else reject(new Error(`${url} answered ${response.statusCode}: ${content}`));
    })
      .on("error", (cause) => reject(new Error(`${url} did not answer.`, { cause })))
      .end(JSON.stringify(body));
  });
  const ms = performance.now() - started;
  return { body: JSON.parse(answer), ms };
}
