// Undoes what typesetting adds to prose: running heads, page numbers and hyphens at line ends.
const PAGE_NUMBER = /^\W*(page )?\d+( (of|\/) \d+)?\W*$/i;
/** Lines at the top and at the bottom of a page that can be running heads. */
const MARGIN_LINES = 2;

function withoutRunningHeads(pages: readonly string[]): string[] {
  const lines = pages.map((page) => page.split("\n").filter((line) => line.trim() !== ""));
  const pattern = (line: string): string => line.trim().replace(/\d+/g, "#");
  const inMargin = (_: string, index: number, all: string[]): boolean =>
    index < MARGIN_LINES || index >= all.length - MARGIN_LINES;
  const counts = new Map<string, number>();
  for (const key of lines.flatMap((own) => [...new Set(own.filter(inMargin).map(pattern))]))
    counts.set(key, 1 + (counts.get(key) ?? 0));
  // A third, since left and right pages may have different heads.
  const isRunning = (line: string): boolean =>
    PAGE_NUMBER.test(line) || (counts.get(pattern(line)) ?? 0) > Math.max(1, pages.length / 3);
  return lines.flatMap((own) => own.filter((line, index) => !(inMargin(line, index, own) && isRunning(line))));
}

/** First halves after which a hyphen is nearly always the author's. */
const COMPOUND = /^(self|well|non|long|short|high|low|half|full|real|two|three|twenty|thirty|all|so)$/;
const COMPOUND_END = /^(based|related|driven|term|like|free|known|wide|level|scale|old|making|friendly|specific)$/;

/** A word that is broken over two lines is joined, unless the rest of the text or its halves show a compound. */
function withoutBreaks(text: string): string {
  const broken = /(?<!\p{L})(\p{L}+)[-‐]\n(\p{L}+)/gu;
  const words = new Set(
    text
      .replace(broken, " ")
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)?/gu),
  );
  return text.replace(/\u00ad\n/g, "").replace(broken, (_, head: string, tail: string) => {
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    const isCompound =
      words.has(`${first}-${second}`) ||
      tail !== second ||
      COMPOUND.test(first) ||
      COMPOUND_END.test(second) ||
      (words.has(first) && words.has(second));
    return isCompound && !words.has(first + second) ? `${head}-${tail}` : head + tail;
  });
}

export function proseOfPages(pages: readonly string[]): string {
  return withoutBreaks(
    withoutRunningHeads(pages)
      .map((line) => line.trim())
      .join("\n"),
  );
}
