import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, BlockList } from "node:net";
import { hostname } from "node:os";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { KampffError, type LoadOptions, stderrReporter } from "@kampff/core";
import { factsOf } from "@kampff/pipeline";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { openThreadedDetector, readNamedModel } from "kampff";
import { api } from "./api.ts";
import { ownSiteOnly, tokenRequired } from "./guards.ts";
import { LIMITS } from "./limits.ts";
import { openApi } from "./openapi.ts";

const MIN_TOKEN_LENGTH = 16;
const WARM_UP =
  "This short text is scored once as the server starts, so that a model which cannot run is found at once and the first request does not have to wait for it.";

export interface ServeOptions extends LoadOptions {
  model: string;
  host: string;
  port: number;
  token?: string;
  /** Names that the server answers to, beside localhost, its own and bare addresses. */
  allowedHosts?: readonly string[];
  maxRequests?: number;
}

/** The address to bind. It is looked up once, so that the one which is checked is the one which is used. */
async function checkedAddress({ host, token }: ServeOptions): Promise<string> {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  const { address, family } = await lookup(host || "0.0.0.0");
  if (token === undefined && !loopback.check(address, family === 6 ? "ipv6" : "ipv4"))
    throw new KampffError(`other machines could reach ${address}; set KAMPFF_TOKEN to a secret that clients must send`);
  if (token !== undefined && !new RegExp(`^[!-~]{${MIN_TOKEN_LENGTH},}$`).test(token))
    throw new KampffError(`the token must be at least ${MIN_TOKEN_LENGTH} ASCII characters, without spaces`);
  return address;
}

/** Starts the API and the page. `close` takes no new requests and answers those under way. */
export async function serve(options: ServeOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { token, allowedHosts = [], maxRequests = LIMITS.requests, reporter = stderrReporter } = options;
  const address = await checkedAddress(options);
  const model = await readNamedModel(options.model, options);
  const detector = await openThreadedDetector(model, { ...options, background: true });

  const self = ["'self'"];
  const contentSecurityPolicy = {
    defaultSrc: ["'none'"],
    scriptSrc: self,
    styleSrc: self,
    imgSrc: self,
    connectSrc: self,
    frameAncestors: ["'none'"],
    formAction: ["'none'"],
    baseUri: ["'none'"],
  };
  const app = new Hono()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, referrerPolicy: "same-origin" }))
    .use(ownSiteOnly([options.host, ...(token ? [hostname()] : []), ...allowedHosts]))
    .get("/health", (context) => context.json({ status: "ok" }))
    .get("/openapi.json", (context) => context.json(openApi(token !== undefined)));
  if (token) app.use("/api/*", tokenRequired(token));
  app
    .route("/api", api(detector, { name: basename(options.model), ...factsOf(model) }, maxRequests))
    .get("*", serveStatic({ root: fileURLToPath(new URL("./page", import.meta.url)) }))
    .notFound((context) => context.json({ error: "there is nothing here; see /openapi.json" }, 404))
    .onError((error, context) => {
      if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
      if (error instanceof KampffError) return context.json({ error: error.message }, 422);
      // Only where it happened: a message could quote the user's text.
      if (!context.req.raw.signal.aborted)
        reporter.note(
          `A request failed with ${error.name}${/\n +at .*/.exec(error.stack?.replace(error.message, "") ?? "")?.[0] ?? ""}`,
        );
      return context.json({ error: "the server failed" }, 500);
    });

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    await detector.detect([WARM_UP]);
    await once(server.listen(options.port, address), "listening");
  } catch (error) {
    await detector.close();
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw isTaken ? new KampffError(`port ${options.port} is in use; choose another with --port`) : error;
  }
  return {
    url: `http://${address.includes(":") ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    async close() {
      // A kept-alive connection falls idle when its answer is sent, and would hold the server open.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      await detector.close();
    },
  };
}
