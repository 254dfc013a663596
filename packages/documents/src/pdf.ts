import { KampffError } from "@kampff/core";
import { extractText, getDocumentProxy } from "unpdf";
import { proseOfPages } from "./page-layout.ts";

/** A scanner or a library may stamp a few words on each page. */
const MIN_LETTERS_A_PAGE = 20;

async function pagesOf(bytes: Uint8Array): Promise<string[]> {
  try {
    // Without stopAtErrors a damaged page would be left out in silence.
    const document = await getDocumentProxy(bytes, { verbosity: 0, stopAtErrors: true });
    return (await extractText(document).finally(() => document.loadingTask.destroy())).text;
  } catch (error) {
    const { name } = error as Error;
    // PDF.js names all the faults that it finds in a file so.
    if (!name.endsWith("Exception")) throw error;
    const isLocked = name === "PasswordException";
    throw new KampffError(
      isLocked ? "it is protected by a password; save a copy without one" : "it is damaged, or is not a PDF",
    );
  }
}

export async function pdfText(bytes: Uint8Array): Promise<string> {
  const pages = await pagesOf(bytes);
  const text = proseOfPages(pages);
  if (text.replace(/\P{L}+/gu, "").length < MIN_LETTERS_A_PAGE * pages.length)
    throw new KampffError("its pages hold almost no text, so it is probably a scan; run OCR on it first");
  return text;
}
