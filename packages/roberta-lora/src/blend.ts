// Wortsman et al., Robust Fine-Tuning of Zero-Shot Models (2022).
import { mapValues, type Parameters } from "@kampff/nn";

/** Goes `share` of the way from the frozen layers with their fitted `head` to the trained model. */
export function blended(trained: Parameters, head: Parameters, share: number): Parameters {
  return mapValues(trained, (array, name) => {
    // An adapter's update is A·B, so scaling B scales all of it.
    if (!head[name] && !name.endsWith(".b")) return array;
    return { ...array, data: array.data.map((value, at) => share * value + (1 - share) * (head[name]?.data[at] ?? 0)) };
  });
}
