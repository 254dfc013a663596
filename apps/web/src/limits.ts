export const LIMITS = {
  /** Of a request's body. It holds the longest text that is scored, or a document with pictures. */
  bodyBytes: 32 * 2 ** 20,
  textsARequest: 10_000,
  /** Requests under way or waiting, and the bytes of their bodies together. */
  requests: 64,
  pendingBytes: 128 * 2 ** 20,
};
