import { readFileSync } from "node:fs";
import type { Tokenizer } from "@huggingface/tokenizers";
import { describeError, Lazy, type MemoKey, ModelError, remembering, sha256 } from "@kampff/core";
import { normalisedText } from "@kampff/text";

/** A word with the spaces before it. Tokenisers cut there anyway, so words can be looked up one by one. */
// A run of over 20,000 characters is cut too, since the library's memory and stack use grow with its input.
const WORD = /.(?:[^ ]| (?<!\S )){0,20000}/gsu;
const REMEMBERED_WORDS = 50_000;

interface Encoder {
  idsOf(word: string): number[];
  tokenLength(id: number): number;
  library: Tokenizer;
}

/** A Hugging Face tokenizer.json. The vocabulary is loaded on first use. */
export class Tokeniser {
  readonly sha256: string;
  /** The token ids of a document's normalised text. */
  readonly tokens: MemoKey<Promise<Int32Array>>;
  readonly #encoder: Lazy<Encoder>;

  constructor(file: string) {
    const json = readFileSync(file);
    this.sha256 = sha256(json);
    this.tokens = {
      name: `pretrained/tokens/${this.sha256}`,
      compute: (document) => this.encode(document.get(normalisedText)),
    };
    this.#encoder = new Lazy(async () => {
      const { Tokenizer } = await import("@huggingface/tokenizers");
      try {
        const tokenizer = new Tokenizer(JSON.parse(json.toString()), {});
        return {
          idsOf: remembering(
            REMEMBERED_WORDS,
            (word: string) => tokenizer.encode(word, { add_special_tokens: false }).ids,
          ),
          tokenLength: (id: number) => tokenizer.id_to_token(id)?.length ?? 0,
          library: tokenizer,
        };
      } catch (error) {
        throw new ModelError(file, `not a tokeniser: ${describeError(error)}`);
      }
    });
  }

  /**
   * For each UTF-16 unit of a text, and its end, the token that it falls in. This holds for byte-level vocabularies,
   * in which a token has one character for each byte.
   */
  async tokenPositions(text: string, tokens: Int32Array): Promise<Int32Array> {
    const encoder = await this.#encoder.get();
    const positions = new Int32Array(text.length + 1).fill(tokens.length);
    let [token, tokenEnd, bytes] = [-1, 0, 0];
    for (let index = 0; index < text.length; index++) {
      while (bytes >= tokenEnd && token + 1 < tokens.length) tokenEnd += encoder.tokenLength(tokens[++token]);
      positions[index] = token;
      const unit = text.charCodeAt(index);
      bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3; // a surrogate is half of four
    }
    return positions;
  }

  /** Token ids, without start and end tokens. It goes word by word, which suits RoBERTa's and BERT's tokenisers. */
  async encode(text: string): Promise<Int32Array> {
    const { idsOf } = await this.#encoder.get();
    const ids: number[] = [];
    for (const word of text.match(WORD) ?? []) for (const id of idsOf(word)) ids.push(id);
    return Int32Array.from(ids);
  }

  /** A short text in one piece, with the special tokens that the checkpoint asks for. Any kind of tokeniser can do this. */
  async encodeWhole(text: string): Promise<Int32Array> {
    return Int32Array.from((await this.#encoder.get()).library.encode(text).ids);
  }

  /** With any special tokens spelt out. */
  async decode(ids: readonly number[]): Promise<string> {
    return (await this.#encoder.get()).library.decode([...ids], { clean_up_tokenization_spaces: false });
  }
}
