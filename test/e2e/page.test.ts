import { text as readText } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openPage } from "../support/browser.ts";
import { startServer } from "../support/cli.ts";
import { ESSAY, STORY } from "../support/data.ts";
import { asDocx, asPdf } from "../support/documents.ts";

const MARKUP = `<img src=x onerror="document.title='run'">`;
const SOON = { timeout: 30_000 };

test("by keyboard alone, a pasted text gives its verdict, shading, contributions and graphs", async () => {
  const { url } = await startServer();
  const { page, requests, errors } = await openPage(url);
  await page.keyboard.press("Tab");
  await page.keyboard.insertText(`${ESSAY}${MARKUP}`);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator("h2:focus").textContent(), SOON).toBe("Likely machine-written");
  expect(await page.locator(".verdict").textContent()).toMatch(/at most 1% of human texts.*not proof/);
  expect(await page.locator(".members li").count()).toBe(4);
  expect(await page.getByRole("listbox").textContent()).toBe(`${ESSAY}${MARKUP}`);
  const shade = await page
    .locator('.prose [data-shade="machine"]')
    .first()
    .evaluate((one) => getComputedStyle(one).backgroundColor);
  expect(shade).toBe("rgb(251, 210, 168)");

  const drawn = (name: string) => page.getByRole("group", { name }).getByRole("img").getAttribute("aria-label");
  expect(await drawn("Dependency tree")).toContain("Public is amod of libraries");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => drawn("Dependency tree"), SOON).toContain("technological is amod of change");
  expect(await drawn("Entity graph")).toContain("Public libraries");
  expect(requests.filter((one) => !one.startsWith(url))).toEqual([]);
  expect([errors, await page.title()]).toEqual([[], "Kampff"]);
});

test("on a dark phone, dropped files give a table that sorts, opens and exports", async () => {
  const { url } = await startServer();
  const { page } = await openPage(url, { viewport: { width: 360, height: 720 }, colorScheme: "dark" });
  const files = {
    "=essay.docx": await asDocx(ESSAY),
    [`${MARKUP}.md`]: Buffer.from(STORY),
    "short.txt": Buffer.from("Hi."),
    "scan.pdf": await asPdf(),
  };
  const dataTransfer = await page.evaluateHandle(
    (own) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of own) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  const names = () => page.locator("tbody button").allTextContents();
  await expect.poll(names, SOON).toEqual(Object.keys(files).slice(0, 3));
  expect(await page.getByRole("alert").textContent()).toMatch(/^scan.pdf: .*probably a scan/);

  await page.getByRole("button", { name: "Words" }).click();
  expect(await names()).toEqual([`${MARKUP}.md`, "=essay.docx", "short.txt"]);
  await page.getByRole("button", { name: "Words" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export CSV" }).click(),
  ]);
  expect(await readText(await download.createReadStream())).toMatch(
    /id,verdict,score,words,roberta-lora.*\n"short.txt",unsupported.*\n"'=essay.docx",machine/,
  );

  await page.getByRole("button", { name: "=essay.docx" }).click();
  await page.getByRole("group", { name: "Entity graph" }).waitFor();
  const seen = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    getComputedStyle(document.body).backgroundColor,
  ]);
  expect(seen).toEqual([360, "rgb(18, 20, 23)"]);
});

test("a server with a token asks for it", async () => {
  const token = "a-long-enough-secret";
  const { page } = await openPage((await startServer(["--model", "tfidf-pca"], { KAMPFF_TOKEN: token })).url);
  const unlock = async (attempt: string) => {
    await page.getByLabel("token").fill(attempt);
    await page.keyboard.press("Enter");
  };
  await unlock("wrong");
  await page.getByText("not the server's token").waitFor();
  await unlock(token);
  await page.getByLabel("Paste English text").fill("Too short.");
  await page.getByRole("button", { name: "Check text" }).click();
  expect(await page.locator(".verdict").textContent()).toMatch(/Cannot be judged.*too short/);
});
