import { timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { sha256 } from "@kampff/core";
import type { MiddlewareHandler } from "hono";

function hostName(host: string): string {
  return URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname.replace(/^\[|\]$/g, "") : "";
}

/**
 * Keeps other sites' pages out. One that points its own name at this machine sends that name as Host, and one that
 * calls across sites sends its Origin. A bare address cannot be pointed elsewhere, so any is accepted.
 */
export function ownSiteOnly(allowedHosts: readonly string[]): MiddlewareHandler {
  const names = ["localhost", ...allowedHosts.map(hostName)].filter(Boolean);
  return async (context, next) => {
    const [host = "", origin] = [context.req.header("host"), context.req.header("origin")];
    if (!isIP(hostName(host)) && !names.includes(hostName(host)))
      return context.json({ error: "this server does not answer to that name; start it with --allow-host" }, 403);
    if (origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host.toLowerCase()))
      return context.json({ error: "requests from other sites are refused" }, 403);
    await next();
  };
}

export function tokenRequired(token: string): MiddlewareHandler {
  const digest = (text: string): Buffer => Buffer.from(sha256(text));
  return async (context, next) => {
    const given = /^Bearer +(.*)$/i.exec(context.req.header("authorization") ?? "")?.[1] ?? "";
    if (!timingSafeEqual(digest(given), digest(token)))
      return context.json({ error: "send the server's token as Authorization: Bearer <token>" }, 401, {
        "WWW-Authenticate": "Bearer",
      });
    await next();
  };
}
