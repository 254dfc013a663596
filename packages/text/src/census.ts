import type { MemoKey } from "@kampff/core";
import { CODE_SIGN, charactersOf, LETTER, MARK, NUMBER, OTHER_SCRIPT, SPACE } from "./characters.ts";
import { normalisedText } from "./normalise.ts";

/** All but `words` count UTF-16 units. */
export interface Census {
  /** Runs between spaces that hold a letter or digit. */
  words: number;
  visible: number;
  /** With their accents. */
  letters: number;
  otherScript: number;
  codeSigns: number;
}

export function censusOf(text: string): Census {
  let [words, spaces, letters, otherScript, codeSigns, isInWord] = [0, 0, 0, 0, 0, 0];
  const all = charactersOf(text).classes;
  // Without branches, since where a word ends cannot be predicted.
  for (let index = 0; index < text.length; index++) {
    const classes = all[index];
    const isSpace = +((classes & SPACE) !== 0);
    const isWordy = +((classes & (LETTER | NUMBER)) !== 0);
    words += isWordy & ~isInWord;
    isInWord = (isInWord | isWordy) & ~isSpace;
    spaces += isSpace;
    letters += +((classes & (LETTER | MARK)) !== 0);
    otherScript += +((classes & OTHER_SCRIPT) !== 0);
    codeSigns += +((classes & CODE_SIGN) !== 0);
  }
  return { words, visible: text.length - spaces, letters, otherScript, codeSigns };
}

export const census: MemoKey<Census> = {
  name: "text/census",
  compute: (document) => censusOf(document.get(normalisedText)),
};

export function countWords(text: string): number {
  return censusOf(text).words;
}

export const wordCount: MemoKey<number> = {
  name: "text/word-count",
  compute: (document) => document.get(census).words,
};
