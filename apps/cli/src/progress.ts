/** A count on standard error for runs of unknown length. It is silent at first, and wherever the results show themselves. */
export function progressCounter(): { add(words: number): void; finish(): void } {
  const { isTTY } = process.stderr;
  const startedAt = Date.now();
  let [texts, words, dueAt, isShown] = [0, 0, startedAt + (isTTY ? 2000 : 10_000), false];
  const show = (end: string): void => {
    const [count, speed] = [texts, Math.round((1000 * words) / (Date.now() - startedAt))].map((one) =>
      one.toLocaleString("en"),
    );
    process.stderr.write(`${isTTY ? "\r\x1b[K" : ""}Scored ${count} texts, at ${speed} words a second${end}`);
    isShown = true;
  };
  return {
    add(own) {
      texts++;
      words += own;
      if (process.stdout.isTTY || Date.now() < dueAt) return;
      dueAt = Date.now() + (isTTY ? 200 : 10_000);
      show(isTTY ? "" : "\n");
    },
    finish: () => (isShown ? show("\n") : undefined),
  };
}
