import { collect, sha256, silentReporter } from "@kampff/core";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, onTestFinished, test, vi } from "vitest";
import { jsonLines, scratch } from "../../test/support/scratch.ts";
import { listen } from "../../test/support/server.ts";
import { CATALOGUE, readCatalogue } from "./index.ts";

const parquet = (columns) =>
  Buffer.from(parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) }));

// In each set's own schema: a human text "h" and a machine text "m".
const FILES = {
  "gpt-wiki-intro": [
    parquet({
      id: [7n],
      title: ["t"],
      wiki_intro: ["h"],
      generated_intro: ["m"],
      prompt: ["p"],
      generated_text: ["part"],
    }),
  ],
  nabeelshar: [parquet({ text: ["h", "m"], generated: [0, 1], prompt_name: ["p", "p"] })],
  artem9k: [parquet({ source: ["human"], id: [0n], text: ["h"] }), parquet({ source: ["ai"], id: [1n], text: ["m"] })],
  dmitva: [parquet({ id: ["a"], human_text: ["h"], ai_text: ["m"], instructions: ["i"] })],
  raid: [
    "id,adv_source_id,source_id,model,decoding,repetition_penalty,attack,domain,title,prompt,generation\n1,1,1,human,,,none,news,t,,h\n2,2,1,mpt,greedy,no,number,news,t,p,m\n",
  ],
  mage: ["text,label,src\nh,1,sci_gen_human\nm,0,sci_gen_machine_topical_text-davinci-003\n"],
  hc3: [
    jsonLines([{ question: "q", human_answers: ["h"], chatgpt_answers: ["m", ""], index: null, source: "finance" }]),
  ],
};
const FACTS = {
  raid: { group: "1", generator: "mpt", variant: "number", domain: "news" },
  mage: { domain: "sci_gen", generator: "text-davinci-003" },
  hc3: { domain: "finance" },
};

test.each(Object.keys(CATALOGUE))(
  "%s is fetched from a local Hub with the right labels, and then read offline",
  async (name) => {
    const { repository, splits } = CATALOGUE[name];
    const [file] = Object.values(splits);
    const api = `/api/datasets/${repository}/parquet/default/train`;
    const endpoint = await listen(({ url }, response) => {
      if (url === api)
        return response.end(JSON.stringify(FILES[name].map((_, index) => `${endpoint}${api}/${index}.parquet`)));
      if (url.startsWith(api))
        return response.writeHead(302, { location: `${endpoint}/shard/${url.match(/(\d+)\.parquet/)[1]}` }).end();
      const body = FILES[name][url === `/datasets/${repository}/resolve/main/${file}` ? 0 : url.replace("/shard/", "")];
      response.writeHead(200, { etag: `"${sha256(body)}"`, "content-length": body.length }).end(body);
    });
    vi.stubEnv("KAMPFF_CACHE", scratch()).stubEnv("HF_ENDPOINT", endpoint).stubEnv("HF_HUB_OFFLINE", "");
    onTestFinished(() => vi.unstubAllEnvs());

    const texts = await collect(readCatalogue(name, silentReporter));
    expect(texts).toMatchObject([
      { text: "h", label: 0, source: name },
      { text: "m", label: 1, ...FACTS[name] },
    ]);
    expect(texts[0].group === texts[1].group).toBe(["gpt-wiki-intro", "dmitva", "raid", "hc3"].includes(name));
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    expect(await collect(readCatalogue(name))).toEqual(texts);
  },
);
