import { Lazy } from "@kampff/core";
import { replying, startingData } from "@kampff/threads";
import { openReplica } from "./replicas.ts";
import type { Feeds } from "./session.ts";

const replica = new Lazy(async () => openReplica(await startingData()));

export default replying(async (feeds: Feeds) => (await replica.get()).run(feeds));
