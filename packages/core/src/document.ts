/** Names one result on a Document. The package that computes the result owns its key. */
export interface MemoKey<Value> {
  /** Must cover every setting that the value depends on. */
  readonly name: string;
  compute(document: Document): Value;
}

/** A text with a memo, so that detectors which need the same thing compute it once without knowing each other. */
export class Document {
  readonly #memo = new Map<string, unknown>();

  /** A stored model reads texts with the normaliser that it was made with. The newest is the default. */
  constructor(
    readonly text: string,
    readonly normaliserVersion?: number,
  ) {}

  /** Another text, such as a part of this one, to be read in the same way. */
  withText(text: string): Document {
    return new Document(text, this.normaliserVersion);
  }

  get<Value>(key: MemoKey<Value>): Value {
    if (!this.#memo.has(key.name)) this.#memo.set(key.name, key.compute(this));
    return this.#memo.get(key.name) as Value;
  }
}
