import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSafetensors, encodeSafetensors, vector } from "./safetensors.ts";

test("any arrays come back from safetensors, and a file that is cut short is refused", () => {
  const data = fc.oneof(
    fc.float32Array({ noNaN: true }),
    fc.int32Array(),
    fc.int16Array(),
    fc.int8Array(),
    fc.uint8Array(),
  );
  const arrays = fc.dictionary(fc.stringMatching(/^[a-zé."\\]{1,8}$/), data.map(vector), { noNullPrototype: true });
  fc.assert(
    fc.property(arrays, fc.nat(), (saved, cut) => {
      const bytes = encodeSafetensors(saved);
      expect(decodeSafetensors(bytes)).toEqual(saved);
      expect(() => decodeSafetensors(bytes.subarray(0, cut % bytes.length))).toThrow();
    }),
    { seed: 1 },
  );
});
