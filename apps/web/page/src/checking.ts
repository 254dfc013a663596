import type { ModelFacts } from "@kampff/pipeline";
import { byId, html } from "./dom.ts";
import { graphCards } from "./graphs.ts";
import { type Row, resultsTable } from "./results-table.ts";
import { detect, extract, type NamedText } from "./server.ts";
import { shadedTextCard } from "./shaded-text.ts";
import { membersCard, verdictCard } from "./verdict.ts";

const CHARACTERS_A_REQUEST = 200_000;
const TEXTS_A_REQUEST = 1000;

export function report(problem: unknown): void {
  byId("problems").append(html("li", {}, problem instanceof Error ? problem.message : String(problem)));
}

/** One check of some texts at one rate. A newer check ends it, so that a late answer never covers a fresh one. */
export class Check {
  static #current: Check;
  #opened: NamedText | undefined;

  constructor(
    private readonly model: ModelFacts,
    private readonly falsePositiveRate: number | undefined,
  ) {
    Check.#current = this;
    for (const id of ["status", "problems", "many", "result"]) byId(id).replaceChildren();
  }

  get isCurrent(): boolean {
    return Check.#current === this;
  }

  async #whileWaiting<Value>(message: string, work: Promise<Value>, about = ""): Promise<Value | undefined> {
    if (this.isCurrent) byId("status").textContent = message;
    const value = await work.catch(({ message: cause }: Error) => {
      if (this.isCurrent) report(cause.startsWith(about) ? cause : `${about}: ${cause}`);
      return undefined;
    });
    if (!this.isCurrent) return undefined;
    byId("status").textContent = "";
    return value;
  }

  async read(files: readonly File[]): Promise<NamedText[]> {
    const texts: NamedText[][] = [];
    for (const file of files) {
      const found = this.isCurrent
        ? await this.#whileWaiting(`Reading ${file.name}…`, extract(file), file.name)
        : undefined;
      texts.push(found?.texts ?? []);
      found?.problems.forEach(report);
    }
    return texts.flat();
  }

  async #open(item: NamedText): Promise<void> {
    const { model, falsePositiveRate } = this;
    this.#opened = item;
    const [result] =
      (await this.#whileWaiting("Checking…", detect([item.text], { explain: true, falsePositiveRate }))) ?? [];
    if (!result || this.#opened !== item) return;
    const summary = html(
      "div",
      { class: "summary" },
      verdictCard(String(item.id), result, falsePositiveRate ?? model.falsePositiveRate),
    );
    byId("result").replaceChildren(summary);
    if (result.verdict !== "unsupported" && result.sentences) {
      const graphs = graphCards(item.text, result.sentences, model.members);
      summary.append(membersCard(result));
      byId("result").append(shadedTextCard(item.text, result.sentences, graphs.choose), ...graphs.elements);
    }
    summary.querySelector("h2")?.focus({ preventScroll: true });
    summary.scrollIntoView({ block: "nearest" });
  }

  async score(texts: readonly NamedText[]): Promise<void> {
    if (texts.length === 1 && this.isCurrent) return this.#open(texts[0]);
    const rows: Row[] = [];
    while (rows.length < texts.length && this.isCurrent) {
      let size = 0;
      const batch = texts.slice(rows.length, rows.length + TEXTS_A_REQUEST).filter(({ text }, index) => {
        size += text.length;
        return index === 0 || size < CHARACTERS_A_REQUEST;
      });
      const work = detect(
        batch.map(({ text }) => text),
        { falsePositiveRate: this.falsePositiveRate },
      );
      const results = await this.#whileWaiting(
        `Checked ${rows.length} of ${texts.length} texts…`,
        work,
        `${batch[0].id} and the texts after it`,
      );
      if (!results) break;
      rows.push(...batch.map((item, index) => ({ ...item, result: results[index] })));
    }
    if (rows.length === 0 || !this.isCurrent) return;
    byId("many").replaceChildren(...resultsTable(rows, this.model.members, (row) => this.#open(row)));
    byId("many").querySelector("h2")?.focus();
  }
}
