import { ConfigError, suggest } from "@kampff/core";

const MACHINE = /^(fake|machine|ai|llm|chatgpt|generated|(machine|ai|llm)[-_ ](generated|written))$/i;

/** The class that means machine. A wrong guess would turn every verdict round, so names such as LABEL_1 are not guessed at. */
export function machineClass(labels: readonly string[], named: string | null): number {
  const matching = labels.filter((label) => (named === null ? MACHINE.test(label) : label === named));
  if (labels.length < 2) throw new ConfigError("the classifier must have two or more classes");
  if (matching.length === 1) return labels.indexOf(matching[0]);
  if (named !== null) throw new ConfigError(`the classifier has no label "${named}"${suggest(named, labels)}`);
  throw new ConfigError(
    `which of the labels ${labels.join(", ")} means machine? Say so with hf:<name>#<label>, or machineLabel in a configuration`,
  );
}
