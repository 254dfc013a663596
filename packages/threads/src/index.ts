export * from "./sharing.ts";
export * from "./threads.ts";
