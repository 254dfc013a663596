import { KampffError } from "@kampff/core";
import { Parser } from "htmlparser2";

/** The parser's work for each tag grows with the depth. Browsers stop at 512. */
const MAX_DEPTH = 2000;
const NOT_PROSE = new Set(
  "title script style template noscript svg math nav aside button select textarea iframe del".split(" "),
);
/** A site's furniture, unless it lies inside an article. */
const FURNITURE = new Set(["header", "footer"]);
const BLOCKS = new Set(
  "address article blockquote caption dd div dl dt figcaption footer h1 h2 h3 h4 h5 h6 header hr li main ol p pre section table td th tr ul".split(
    " ",
  ),
);

interface Place {
  isSkipped: boolean;
  inMain: boolean;
  inArticle: boolean;
}

/** What a reader would call the text: the `main` element if there is one, without menus, scripts and hidden parts. */
export function htmlText(html: string): string {
  const open: Place[] = [{ isSkipped: false, inMain: false, inArticle: false }];
  const [all, main]: string[][] = [[], []];
  const write = (text: string): void => {
    const { isSkipped, inMain } = open[open.length - 1];
    if (!isSkipped) all.push(text);
    if (!isSkipped && inMain) main.push(text);
  };
  new Parser({
    onopentag(name, { hidden, style = "" }) {
      if (open.length > MAX_DEPTH) throw new KampffError(`its elements are nested over ${MAX_DEPTH} deep`);
      const { isSkipped, inMain, inArticle } = open[open.length - 1];
      const isHidden = hidden !== undefined || /display\s*:\s*none/i.test(style);
      open.push({
        isSkipped: isSkipped || isHidden || NOT_PROSE.has(name) || (FURNITURE.has(name) && !inMain && !inArticle),
        inMain: inMain || name === "main",
        inArticle: inArticle || name === "article",
      });
      write(BLOCKS.has(name) ? "\n\n" : name === "br" ? "\n" : "");
    },
    ontext: (text) => write(text.replace(/\s+/g, " ")),
    onclosetag(name) {
      if (BLOCKS.has(name)) write("\n\n");
      open.pop();
    },
  }).end(html);
  const tidy = (parts: string[]): string =>
    parts
      .join("")
      .replace(/ +/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
  return tidy(main) || tidy(all);
}
