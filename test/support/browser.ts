import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { onTestFinished } from "vitest";

/** A page in the Chromium that CHROMIUM names, or that is on the PATH. It notes every request and every error. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or name it in CHROMIUM");
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, requests, errors };
}
