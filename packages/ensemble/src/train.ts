import { ConfigError, ModelError } from "@kampff/core";
import { sampleCrops } from "@kampff/datasets";
import {
  configure,
  type FitContext,
  type Fitted,
  kindNamed,
  type Registry,
  readModel,
  type SavedModel,
} from "@kampff/pipeline";
import { NORMALISER_VERSION } from "@kampff/text";
import type { EnsembleConfig } from "./config.ts";
import { fitHead } from "./head.ts";
import { gatherEvidence } from "./score.ts";

/** Checks one member now, and returns how to get it. A mistake in the last must not wait for the first to train. */
async function planMember(
  registry: Registry,
  { model, ...settings }: EnsembleConfig["members"][number],
  { seed, falsePositiveRate, thresholdTexts, withhold }: EnsembleConfig,
  context: FitContext,
): Promise<() => Promise<SavedModel>> {
  const kind = kindNamed(registry, settings.kind);
  if (model === undefined) {
    if ("withhold" in settings)
      throw new ConfigError(`${kind.name}: withhold is set for the ensemble, not for a member`);
    const config = configure(kind, { seed, falsePositiveRate, thresholdTexts, ...settings, withhold });
    return () => context.trainMember(kind, config);
  }
  const trained = await readModel(kind, model === "shipped" ? kind.shippedFolder : model);
  if (trained.manifest.data.fingerprint !== context.dataFingerprint) {
    throw new ModelError(
      trained.folder,
      "trained on other data or with another withhold, so it may have seen the head's texts",
    );
  }
  return async () => trained;
}

export async function fitEnsemble(registry: Registry, config: EnsembleConfig, context: FitContext): Promise<Fitted> {
  const plans = await Promise.all(config.members.map((member) => planMember(registry, member, config, context)));
  const crops = sampleCrops(context.withheldTexts(), config.sampling, config.seed);
  const members: SavedModel[] = [];
  for (const plan of plans) members.push(await plan());
  const evidence = await gatherEvidence(
    members,
    crops.map(({ text }) => text),
    NORMALISER_VERSION,
    context,
  );
  return {
    arrays: await fitHead(
      evidence,
      crops.map(({ label }) => label),
      config,
    ),
    members,
  };
}
