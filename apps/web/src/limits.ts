import type { MiddlewareHandler } from "hono";

export const LIMITS = {
  /** Of a request's body. It holds the longest text that is scored, or a document with pictures. */
  bodyBytes: 32 * 2 ** 20,
  textsARequest: 10_000,
  /** Requests under way or waiting, and the bytes of their bodies together. */
  requests: 64,
  pendingBytes: 128 * 2 ** 20,
};

export type WithBody = { Variables: { body: Buffer } };

/** Reads a request's body, and holds its place until it is answered. Memory is bounded however many clients there are. */
export function limitedWork(maxRequests: number): MiddlewareHandler<WithBody> {
  let [requests, bytes] = [0, 0];
  return async (context, next) => {
    const tooLarge = (): Response => context.json({ error: `the body is over ${LIMITS.bodyBytes / 2 ** 20} MB` }, 413);
    const tooBusy = (): Response =>
      context.json({ error: "too much work is waiting; try again shortly" }, 429, { "Retry-After": "1" });
    if (Number(context.req.header("content-length")) > LIMITS.bodyBytes) return tooLarge();
    if (requests >= maxRequests) return tooBusy();
    const chunks: Uint8Array[] = [];
    let size = 0;
    requests++;
    try {
      // Cancelling would close the connection before the refusal is sent.
      for await (const chunk of context.req.raw.body?.values({ preventCancel: true }) ?? []) {
        chunks.push(chunk);
        size += chunk.length;
        bytes += chunk.length;
        if (size > LIMITS.bodyBytes) return tooLarge();
        if (bytes > LIMITS.pendingBytes) return tooBusy();
      }
      context.set("body", Buffer.concat(chunks.splice(0)));
      await next();
    } finally {
      requests--;
      bytes -= size;
    }
  };
}
