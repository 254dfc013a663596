import { describeError, KampffError, type Reporter } from "@kampff/core";
import { Redis } from "ioredis";

/** Without the password, for messages. */
export function serverName(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** The first attempt must succeed. A connection that is lost later is made again, and work waits for it. */
export async function connect(url: string, reporter: Reporter): Promise<Redis> {
  if (!URL.canParse(url) || !/^rediss?:\/\/./.test(url))
    throw new KampffError("a queue is redis://host:port or rediss://host:port");
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let failure: unknown;
  redis.on("error", (error) => {
    failure = error;
  });
  try {
    await redis.connect();
    // A wrong database number is only reported, and work would go on in database 0.
    if (failure) throw failure;
  } catch (error) {
    redis.disconnect();
    throw new KampffError(`cannot use the queue at ${serverName(url)}: ${describeError(failure ?? error)}`);
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) reporter.note(`Lost the queue at ${serverName(url)}; trying again`);
    isLost = true;
  });
  redis.on("ready", () => {
    isLost = false;
  });
  return redis;
}
