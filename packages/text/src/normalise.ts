import type { MemoKey, Span } from "@kampff/core";
import { RULES, type Rule } from "./rules.ts";

/** Recorded in model folders and cache keys. Version 1 applied the rules once, and models made with it still do. */
export const NORMALISER_VERSION = 2;

/** Taking off one layer of marks can uncover another. Real texts seldom have over two; the limit keeps the time linear. */
const MAX_PASSES = 12;

export type { Span };

/** Applies the rules until they change nothing. `onChange` is told of each that does. */
function applyRules(
  original: string,
  version: number,
  onChange?: (rule: Rule, before: string, after: string) => void,
): string {
  let text = original;
  for (let pass = 0, atStart = ""; text !== atStart && pass < (version === 1 ? 1 : MAX_PASSES); pass++) {
    atStart = text;
    let absent: Rule["needs"];
    for (const rule of RULES) {
      const { needs, pattern, replace } = rule;
      if (
        needs &&
        (needs === absent || !needs.some((one) => (typeof one === "string" ? text.includes(one) : one.test(text))))
      ) {
        absent = needs;
        continue;
      }
      const changed = text.replace(pattern, replace as string);
      if (onChange && changed !== text) onChange(rule, text, changed);
      [text, absent] = [changed, undefined];
    }
  }
  return text;
}

/** Removes what only tells where a text was stored: wrapping, Markdown, quote style, odd spacing, hidden characters. */
export function normalise(text: string): string {
  return applyRules(text, NORMALISER_VERSION);
}

export const normalisedText: MemoKey<string> = {
  name: "text/normalised",
  compute: ({ text, normaliserVersion = NORMALISER_VERSION }) => applyRules(text, normaliserVersion),
};

/** For each UTF-16 unit of a normalised text, the span of the original that it came from. */
export interface Origins {
  starts: Int32Array;
  ends: Int32Array;
}

/** The part of a match that each unit of its replacement stands for: itself if it was kept, or else the whole match. */
function align(match: string, replacement: string): Span[] {
  const whole = { start: 0, end: match.length };
  let end = 0;
  const kept = replacement.split("").map((unit) => {
    end = match.indexOf(unit, end) + 1 || Number.POSITIVE_INFINITY;
    return { start: end - 1, end };
  });
  return replacement.length > 1 && end === match.length && kept[0].start === 0 ? kept : kept.map(() => whole);
}

function trace(text: string, rule: Rule, before: Origins, length: number): Origins {
  const after = { starts: new Int32Array(length), ends: new Int32Array(length) };
  let read = 0;
  let written = 0;
  const keepUntil = (position: number): void => {
    after.starts.set(before.starts.subarray(read, position), written);
    after.ends.set(before.ends.subarray(read, position), written);
    written += position - read;
  };
  for (const { 0: match, index } of text.matchAll(rule.pattern)) {
    keepUntil(index);
    read = index + match.length;
    for (const { start, end } of align(match, typeof rule.replace === "string" ? rule.replace : rule.replace(match))) {
      after.starts[written] = before.starts[index + start];
      after.ends[written++] = before.ends[index + end - 1];
    }
  }
  keepUntil(text.length);
  return after;
}

export interface Traced {
  text: string;
  origins: Origins;
}

function applyRulesTraced(original: string, version: number): Traced {
  const starts = new Int32Array(original.length).map((_, index) => index);
  let origins: Origins = { starts, ends: starts.map((start) => start + 1) };
  const text = applyRules(original, version, (rule, before, after) => {
    origins = trace(before, rule, origins, after.length);
  });
  return { text, origins };
}

/** `normalise` with a map back to the original. Scoring does not need the map, so it is made only on request. */
export function normaliseWithOrigins(original: string): Traced {
  return applyRulesTraced(original, NORMALISER_VERSION);
}

export const tracedText: MemoKey<Traced> = {
  name: "text/traced",
  compute: ({ text, normaliserVersion = NORMALISER_VERSION }) => applyRulesTraced(text, normaliserVersion),
};

/** Where a non-empty span of the normalised text stands in the original. */
export function originalSpan(origins: Origins, { start, end }: Span): Span {
  return { start: origins.starts[start], end: origins.ends[end - 1] };
}
