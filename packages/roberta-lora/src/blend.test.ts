import { vector } from "@kampff/core";
import { expect, test } from "vitest";
import { blended } from "./blend.ts";

test("the update and the fitted head are drawn back, and the rest is kept", () => {
  const of = (value: number) => vector(Float32Array.of(value));
  const trained = { "2.key.a": of(8), "2.key.b": of(8), "head.logit.bias": of(8), "token.bias": of(8) };
  expect(blended(trained, { "head.logit.bias": of(4) }, 0.25)).toEqual({
    ...trained,
    "2.key.b": of(2),
    "head.logit.bias": of(5),
  });
});
