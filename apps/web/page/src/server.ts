import type { DetectOptions, Result } from "@kampff/core";
import type { ModelFacts } from "@kampff/pipeline";

export interface NamedText {
  id: string | number;
  text: string;
}

export class Unauthorised extends Error {}

const MAX_TRIES = 30;

let authorisation: Record<string, string> = {};

export function useToken(token: string): void {
  authorisation = { authorization: `Bearer ${token}` };
}

async function call<Reply>(path: string, init: RequestInit = {}, tries = 1): Promise<Reply> {
  const response = await fetch(`/api/${path}`, { ...init, headers: { ...authorisation, ...init.headers } }).catch(
    () => {
      throw new Error("the server cannot be reached");
    },
  );
  if (response.status === 429 && tries < MAX_TRIES) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * Number(response.headers.get("retry-after"))));
    return call(path, init, tries + 1);
  }
  const reply = await response.json();
  if (!response.ok) throw new (response.status === 401 ? Unauthorised : Error)(reply.error);
  return reply;
}

export function describeModel(): Promise<ModelFacts & { name: string }> {
  return call("model");
}

export function extract(file: File): Promise<{ texts: NamedText[]; problems: string[] }> {
  return call(`extract?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
}

export async function detect(texts: readonly string[], options: DetectOptions): Promise<Result[]> {
  const body = JSON.stringify({ texts, ...options });
  return (
    await call<{ results: Result[] }>("detect", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    })
  ).results;
}
