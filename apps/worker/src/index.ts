export * from "./queue-detector.ts";
export * from "./queue-runner.ts";
export * from "./worker.ts";
