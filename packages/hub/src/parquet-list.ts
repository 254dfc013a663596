import { collect, DownloadError } from "@kampff/core";
import { hubEndpoint, hubRequest } from "./hub-request.ts";

/** Addresses of the Parquet files into which the Hub has converted one split of a data set. */
export async function parquetUrls(repository: string, split: string): Promise<string[]> {
  const url = `${hubEndpoint()}/api/datasets/${repository}/parquet/default/${split}`;
  const chunks = await collect((await hubRequest(url, {})).chunks());
  const listed: unknown = await new Response(Buffer.concat(chunks)).json().catch(() => undefined);
  if (!Array.isArray(listed) || listed.length === 0) throw new DownloadError(url, "the server listed no Parquet files");
  // Only the names are taken from the answer, so that the token goes nowhere but to the endpoint.
  return listed.map((address) => `${url}/${encodeURIComponent(String(address).split("/").at(-1) ?? "")}`);
}
