import { Lazy } from "@kampff/core";
import { replying, startingData } from "@kampff/threads";
import { openReplica } from "./replicas.ts";
import type { Feeds } from "./session.ts";

const replica = new Lazy(async () => openReplica(await startingData()));

/** Without feeds it only gets ready. */
export default replying(async (feeds?: Feeds) => {
  const program = await replica.get();
  return feeds ? program.run(feeds) : {};
});
