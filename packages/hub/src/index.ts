export { downloadOnce } from "./download.ts";
export { type HubFile, hubFile, hubRevision } from "./hub-file.ts";
export { hubEndpoint } from "./hub-request.ts";
export * from "./hub-tensors.ts";
export * from "./parquet-list.ts";
