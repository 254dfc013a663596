import { KampffError } from "@kampff/core";
import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import { htmlText } from "./html.ts";

/** A Word file of 800,000 words holds about half of this. */
const MAX_XML_BYTES = 128 * 2 ** 20;

interface Element {
  type: string;
  children?: Element[];
}

function withoutAsides(element: Element): Element {
  const children = element.children?.filter(({ type }) => type !== "image" && type !== "noteReference");
  return children ? { ...element, children: children.map(withoutAsides) } : element;
}

// Through HTML, because mammoth's raw text drops line breaks and so joins the words on either side.
const OPTIONS = { transformDocument: withoutAsides, includeEmbeddedStyleMap: false };

/** The XML parts alone. None can inflate past the size that it declares, and together they may not declare too much. */
function xmlParts(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += originalSize;
      if (total > MAX_XML_BYTES) throw new KampffError(`it expands to over ${MAX_XML_BYTES / 2 ** 20} MB`);
      return true;
    },
  });
}

/** The body with tracked changes accepted, and without headers, footnotes or comments. */
export async function docxText(bytes: Uint8Array): Promise<string> {
  // Word keeps both encrypted files and its older format in a container that opens with these bytes.
  if (Buffer.from(bytes.subarray(0, 4)).toString("hex") === "d0cf11e0")
    throw new KampffError("it is protected by a password, or is an old .doc file; save it again as .docx");
  try {
    const { value } = await mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(xmlParts(bytes), { level: 0 })) },
      OPTIONS,
    );
    return htmlText(value);
  } catch (error) {
    throw error instanceof KampffError ? error : new KampffError("it is damaged, or is not a Word (.docx) file");
  }
}
