/** `Promise.all`, but an error is thrown only once all the work has ended, so that none outlives what it uses. */
export async function allEnded<const Pending extends readonly unknown[]>(
  pending: Pending,
): Promise<{ -readonly [Index in keyof Pending]: Awaited<Pending[Index]> }> {
  await Promise.allSettled(pending);
  return Promise.all(pending);
}
