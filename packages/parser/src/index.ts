import { fileURLToPath } from "node:url";
import { ModelError, type RuntimeOptions, readModelFolder } from "@kampff/core";
import { Parser } from "./parser.ts";

export * from "./attachment.ts";
export * from "./conllu.ts";
export * from "./parse-all.ts";
export * from "./parser.ts";
export * from "./tokenise.ts";
export { type ParserTrainOptions, trainParser as train } from "./train.ts";

export const shippedFolder: string = fileURLToPath(new URL("../model", import.meta.url));

/** Opens a parser's folder, or the shipped parser. */
export async function load(name = "shipped", runtime?: RuntimeOptions): Promise<Parser> {
  const folder = name === "shipped" ? shippedFolder : name;
  const { manifest, arrays } = await readModelFolder(folder);
  if (manifest.kind !== "parser") throw new ModelError(folder, `this model's kind is ${manifest.kind}, not parser`);
  return new Parser(arrays, runtime);
}
