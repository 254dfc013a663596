import { existsSync } from "node:fs";
import { describeIssues, ModelError, memberFolder, readModelFolder } from "@kampff/core";
import { NORMALISER_VERSION } from "@kampff/text";
import { kindNamed } from "./configure.ts";
import type { CommonConfig, DetectorKind, SavedModel } from "./kind.ts";

export async function readModel<Config extends CommonConfig>(
  kind: DetectorKind<Config>,
  folder: string,
): Promise<SavedModel<Config>> {
  const { manifest, arrays } = await readModelFolder(folder);
  if (manifest.kind !== kind.name)
    throw new ModelError(folder, `this model's kind is ${manifest.kind}, not ${kind.name}`);
  if (manifest.normaliserVersion > NORMALISER_VERSION)
    throw new ModelError(folder, `its normaliser is newer than this release's; update Kampff`);
  const config = kind.schema.safeParse(manifest.config);
  if (!config.success) throw new ModelError(folder, `its configuration is damaged: ${describeIssues(config.error)}`);

  const members = manifest.members?.map(async ({ kind: name, weightsSha256 }) => {
    const memberKind = kindNamed(kind.memberKinds ?? [], name);
    // A shipped ensemble holds no copies: its members are the models in their own packages.
    const own = memberFolder(folder, name);
    const member = await readModel(memberKind, existsSync(own) ? own : memberKind.shippedFolder);
    if (member.manifest.weightsSha256 !== weightsSha256) {
      throw new ModelError(own, "missing, or not the member that this ensemble was fitted on");
    }
    return member;
  });
  return {
    kind,
    config: config.data,
    normaliserVersion: manifest.normaliserVersion,
    arrays,
    base: manifest.base,
    members: members && (await Promise.all(members)),
    folder,
    manifest,
  };
}
