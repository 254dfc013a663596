// https://github.com/huggingface/safetensors#format: a 64-bit header length, a JSON header, then the data.

const ARRAYS = {
  F64: Float64Array,
  F32: Float32Array,
  I32: Int32Array,
  I16: Int16Array,
  I8: Int8Array,
  U8: Uint8Array,
};
type DataType = keyof typeof ARRAYS;

export type TypedArray = Float64Array | Float32Array | Int32Array | Int16Array | Int8Array | Uint8Array;

/** Row-major numbers with their shape. */
export interface NdArray<Data extends TypedArray = Float32Array> {
  shape: readonly number[];
  data: Data;
}

export type Arrays = Record<string, NdArray<TypedArray>>;

export interface SafetensorsEntry {
  dtype: string;
  shape: number[];
  /** Byte positions in the file. */
  start: number;
  end: number;
}

export function vector<Data extends TypedArray>(data: Data): NdArray<Data> {
  return { shape: [data.length], data };
}

/** Any JSON value as bytes, to store beside numbers. */
export function jsonArray(value: unknown): NdArray<Uint8Array> {
  return vector(new TextEncoder().encode(JSON.stringify(value)));
}

export function parseJsonArray<Value>({ data }: NdArray<TypedArray>): Value {
  return JSON.parse(new TextDecoder().decode(data));
}

/** Nests a part's arrays under a name. */
export function withPrefix<Value>(prefix: string, arrays: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [`${prefix}.${name}`, array]));
}

/** The inverse of `withPrefix`. The caller states the part's type. */
export function underPrefix<Part = Record<string, NdArray>>(prefix: string, arrays: Record<string, unknown>): Part {
  const own = Object.entries(arrays).filter(([name]) => name.startsWith(`${prefix}.`));
  return Object.fromEntries(own.map(([name, array]) => [name.slice(prefix.length + 1), array])) as Part;
}

export function bytesOf(data: ArrayBufferView): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** Reads only the header, so that a large file's tensors can be fetched one at a time. */
export function readSafetensorsHeader(
  read: (start: number, end: number) => Uint8Array,
  fileSize: number,
): Map<string, SafetensorsEntry> {
  const dataStart = fileSize < 8 ? Number.POSITIVE_INFINITY : 8 + Number(Buffer.from(read(0, 8)).readBigUInt64LE());
  if (dataStart > fileSize) throw new Error("not a safetensors file");
  const header: Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }> = JSON.parse(
    new TextDecoder().decode(read(8, dataStart)),
  );
  const entries = new Map<string, SafetensorsEntry>();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
    if (name === "__metadata__") continue;
    if (dataStart + offsets[1] > fileSize) throw new Error("the file is cut short");
    entries.set(name, { dtype, shape, start: dataStart + offsets[0], end: dataStart + offsets[1] });
  }
  return entries;
}

export function decodeSafetensors(bytes: Uint8Array): Arrays {
  const arrays: Arrays = {};
  for (const [name, { dtype, shape, start, end }] of readSafetensorsHeader(bytes.subarray.bind(bytes), bytes.length)) {
    if (!(dtype in ARRAYS)) throw new Error(`${name} has the unsupported type ${dtype}`);
    // Copied, because a typed array must be aligned in its buffer.
    arrays[name] = { shape, data: new ARRAYS[dtype as DataType](new Uint8Array(bytes.subarray(start, end)).buffer) };
  }
  return arrays;
}

/** What stands before the data of these tensors, in this order. */
export function safetensorsHeader(
  tensors: readonly { name: string; dtype?: string; shape: readonly number[]; bytes: number }[],
): Uint8Array {
  const header: Record<string, unknown> = {};
  let offset = 0;
  for (const { name, dtype, shape, bytes } of tensors) {
    header[name] = { dtype, shape, data_offsets: [offset, offset + bytes] };
    offset += bytes;
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json]);
}

export function encodeSafetensors(arrays: Arrays): Uint8Array {
  const tensors = Object.entries(arrays).map(([name, { shape, data }]) => {
    const dtype = Object.keys(ARRAYS).find((key) => data instanceof ARRAYS[key as DataType]);
    return { name, dtype, shape, bytes: data.byteLength };
  });
  return Buffer.concat([safetensorsHeader(tensors), ...Object.values(arrays).map(({ data }) => bytesOf(data))]);
}
