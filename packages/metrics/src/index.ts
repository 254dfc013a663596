export * from "./accuracy.ts";
export * from "./average-precision.ts";
export * from "./bootstrap.ts";
export * from "./pan.ts";
export * from "./raid.ts";
export * from "./reliability.ts";
export * from "./roc.ts";
