import { ConfigError, fingerprint, mergeConfig, parseConfig } from "@kampff/core";
import { type CommonConfig, configure, type DetectorKind, kindNamed, type Registry } from "@kampff/pipeline";
import { z } from "zod";

const settings = z.record(z.string(), z.unknown());

const ablationSchema = z.strictObject({
  /** The centre cell: a configuration as `kampff train` takes it. */
  base: settings,
  /** Values to try, by dotted key. In an ensemble, `members.<kind>.<key>` reaches a member. */
  grid: z.record(z.string(), z.array(z.unknown()).min(1)),
  /** Every combination of the grid, or each value alone against the centre. */
  design: z.enum(["full", "one-at-a-time"]),
  /** Further cells by name, each a set of changes to the centre. */
  variants: z.record(z.string(), settings),
  /** For an ensemble: a cell without each member. */
  leaveOneOut: z.boolean(),
  seeds: z.array(z.int()).min(1),
  /** Whether every cell is run with every seed, or only the centre. */
  repeat: z.enum(["all", "centre"]),
  /** Fixed random samples, for a quick study. Null for all. */
  sample: z.strictObject({ train: z.int().min(2).nullable(), evaluate: z.int().min(2).nullable() }),
});

export type AblationConfig = z.infer<typeof ablationSchema>;

const DEFAULTS: AblationConfig = {
  base: {},
  grid: {},
  design: "full",
  variants: {},
  leaveOneOut: false,
  seeds: [1],
  repeat: "centre",
  sample: { train: null, evaluate: null },
};

const CENTRE = "centre";

export interface PlannedCell {
  name: string;
  kind: DetectorKind;
  /** One for each seed. */
  configs: CommonConfig[];
}

type Settings = Record<string, unknown>;
type Member = { kind: string } & Settings;

export function parseAblation(value: unknown): AblationConfig {
  return parseConfig(ablationSchema, mergeConfig(DEFAULTS, value));
}

/** Sets a dotted key. A step into a list chooses the member of that kind. */
function withValue(target: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return mergeConfig(target, value);
  if (!Array.isArray(target))
    return { ...(target as Settings), [key]: withValue((target as Settings | undefined)?.[key], rest, value) };
  if (!target.some((member: Member) => member.kind === key))
    throw new ConfigError(`there is no member "${key}" to change`);
  return target.map((member: Member) => (member.kind === key ? withValue(member, rest, value) : member));
}

function combinations({ grid, design }: AblationConfig): [string, unknown][][] {
  const factors = Object.entries(grid).map(([key, values]) => values.map((value): [string, unknown] => [key, value]));
  if (design === "one-at-a-time") return factors.flat().map((change) => [change]);
  return factors.reduce<[string, unknown][][]>(
    (chosen, factor) => chosen.flatMap((earlier) => factor.map((change) => [...earlier, change])),
    [[]],
  );
}

/** Checks every cell, and each member of it, before anything is trained. The centre comes first. */
export function planCells(ablation: AblationConfig, registry: Registry): PlannedCell[] {
  const kindOf = (own: Settings): DetectorKind => kindNamed(registry, own.kind);
  const { members } = configure(kindOf(ablation.base), ablation.base) as { members?: Member[] };
  if (ablation.leaveOneOut && (members?.length ?? 0) < 2)
    throw new ConfigError("leaveOneOut needs an ensemble of two or more");
  const base: Settings = { ...ablation.base, ...(members && { members }) };
  const changed = (changes: [string, unknown][]): Settings =>
    changes.reduce((own, [key, value]) => withValue(own, key.split("."), value) as Settings, base);

  const candidates: [string, Settings][] = [
    [CENTRE, base],
    ...combinations(ablation).map((changes): [string, Settings] => [
      changes.map(([key, value]) => `${key}=${typeof value === "string" ? value : JSON.stringify(value)}`).join(", "),
      changed(changes),
    ]),
    ...Object.entries(ablation.variants).map(([name, changes]): [string, Settings] => [
      name,
      changed(Object.entries(changes)),
    ]),
    ...(ablation.leaveOneOut ? (members ?? []) : []).map(({ kind }): [string, Settings] => [
      `without ${kind}`,
      { ...base, members: members?.filter((one) => one.kind !== kind) },
    ]),
  ];

  const cells = new Map<string, PlannedCell>();
  for (const [name, own] of candidates) {
    try {
      const kind = kindOf(own);
      if (own.seed !== undefined) throw new ConfigError("list seeds under `seeds`");
      const seeds = name === CENTRE || ablation.repeat === "all" ? ablation.seeds : ablation.seeds.slice(0, 1);
      const configs = seeds.map((seed) => configure(kind, { ...own, seed }));
      const resolved = (configs[0] as { members?: Member[] }).members?.map((member) =>
        member.model ? member : configure(kindOf(member), member),
      );
      // A grid point that is the centre again is not a second cell.
      const identity = fingerprint([kind.name, { ...configs[0], members: resolved }]);
      if (!cells.has(identity)) cells.set(identity, { name, kind, configs });
    } catch (error) {
      throw error instanceof ConfigError
        ? new ConfigError(`${name === CENTRE ? "base" : name}: ${error.message}`)
        : error;
    }
  }
  return [...cells.values()];
}
