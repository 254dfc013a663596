/** A count on standard error for runs of unknown length. It is silent at first, and wherever the results show themselves. */
export function progressCounter(): { add(words: number): void; finish(): void } {
  const { isTTY } = process.stderr;
  const startedAt = Date.now();
  let [texts, words, dueAt, isShown] = [0, 0, 0, false];
  return {
    add(own) {
      dueAt ||= Date.now() + (isTTY ? 1000 : 10_000);
      texts++;
      words += own;
      if (process.stdout.isTTY || Date.now() < dueAt) return;
      dueAt = Date.now() + (isTTY ? 200 : 10_000);
      const [count, speed] = [texts, Math.round((1000 * words) / (Date.now() - startedAt))].map((one) =>
        one.toLocaleString("en"),
      );
      const line = `Scored ${count} texts, at ${speed} words a second`;
      process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
      isShown = true;
    },
    finish: () => void (isShown && isTTY && process.stderr.write("\r\x1b[K")),
  };
}
