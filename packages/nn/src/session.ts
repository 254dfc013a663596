import type { NdArray } from "@kampff/core";
import { mapValues } from "./parameters.ts";
import { typeOf } from "./tensor.ts";

// ONNX Runtime's builds report usage to Microsoft unless told not to. Set on import, because only the main thread's
// environment reaches native code.
process.env.ORT_DISABLE_TELEMETRY ??= "1";

/** Values for a graph's inputs, by name. Any that it does not read are ignored. */
export type Feeds = Record<string, NdArray<Float32Array | Int32Array>>;

export interface Program<Output extends string = string> {
  run(feeds: Feeds): Promise<Record<Output, NdArray>>;
  close(): Promise<void>;
}

/** Opens an ONNX model. A run blocks the calling thread. */
export async function openSession(model: Uint8Array, threads: number): Promise<Program> {
  // Imported here, so that a process which only hands work to threads never pays for it.
  const runtime = await import("onnxruntime-node");
  const session = await runtime.InferenceSession.create(model, {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // A memory plan is kept for each input length, and nearly every text has its own.
    enableMemPattern: false,
    // Idle threads of one program would otherwise spin while the next one runs.
    extra: { session: { force_spinning_stop: "1" } },
  });
  return {
    async run(feeds) {
      const inputs: Record<string, InstanceType<typeof runtime.Tensor>> = {};
      for (const name of session.inputNames) {
        if (!feeds[name]) throw new Error(`the graph's input ${name} was not fed`);
        inputs[name] = new runtime.Tensor(typeOf(feeds[name].data), feeds[name].data, feeds[name].shape);
      }
      return mapValues(await session.run(inputs), ({ dims, data }) => ({ shape: dims, data: data as Float32Array }));
    },
    close: () => session.release(),
  };
}
