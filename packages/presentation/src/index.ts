export * from "./csv.ts";
export * from "./shade-style.ts";
export * from "./shading.ts";
export * from "./wording.ts";
