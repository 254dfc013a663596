import { join } from "node:path";
import { cachedAsync, jsonArray, parseJsonArray, underPrefix, withPrefix } from "@kampff/core";
import type { CommonConfig, DetectorKind, FitContext, Fitted } from "./kind.ts";

/** Keeps a finished fit in the work folder, so that an interruption while calibrating or saving does not repeat it. */
export async function fitOnce(kind: DetectorKind, config: CommonConfig, context: FitContext): Promise<Fitted> {
  // Members keep themselves, and their head takes seconds.
  if (kind.memberKinds) return kind.fit(config, context);
  const kept = await cachedAsync(join(context.workFolder, "fitted.safetensors"), async () => {
    const { arrays, base } = await kind.fit(config, context);
    return { ...withPrefix("arrays", arrays), record: jsonArray({ base }) };
  });
  return { arrays: underPrefix("arrays", kept), ...parseJsonArray<Pick<Fitted, "base">>(kept.record) };
}
