export { countWords, wordCount } from "./census.ts";
export * from "./normalise.ts";
export * from "./prose-check.ts";
export * from "./sentences.ts";
export { lowerCaseTokens, type Tokens, tokens } from "./tokens.ts";
export * from "./word-index.ts";
