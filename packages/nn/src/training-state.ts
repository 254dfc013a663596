import { existsSync, readFileSync } from "node:fs";
import {
  type Arrays,
  decodeSafetensors,
  encodeSafetensors,
  jsonArray,
  parseJsonArray,
  underPrefix,
  withPrefix,
  writeFileAtomically,
} from "@kampff/core";
import { copyOf, type Parameters, zerosLike } from "./parameters.ts";

const GROUPS = ["parameters", "firstMoments", "secondMoments", "kept"] as const;

export interface Validation {
  step: number;
  loss: number;
}

/** All that a run needs to go on. Batch order follows from the seed and the step. */
export interface TrainingState extends Record<(typeof GROUPS)[number], Parameters> {
  step: number;
  validations: Validation[];
}

export function saveState(file: string, state: TrainingState): void {
  const arrays: Arrays = { progress: jsonArray({ step: state.step, validations: state.validations }) };
  for (const group of GROUPS) Object.assign(arrays, withPrefix(group, state[group]));
  writeFileAtomically(file, encodeSafetensors(arrays));
}

/** The state saved in `file`, or else a fresh one that starts from `initial`. */
export function restoreState(file: string | undefined, initial: Parameters): TrainingState {
  const state: TrainingState = {
    step: 0,
    validations: [],
    parameters: copyOf(initial),
    firstMoments: zerosLike(initial),
    secondMoments: zerosLike(initial),
    kept: copyOf(initial),
  };
  if (file === undefined || !existsSync(file)) return state;
  const arrays = decodeSafetensors(readFileSync(file));
  for (const group of GROUPS) state[group] = underPrefix(group, arrays);
  return { ...state, ...parseJsonArray<object>(arrays.progress) };
}
