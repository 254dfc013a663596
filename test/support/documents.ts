import { Document, Packer, Paragraph, TextRun } from "docx";
import { PDFDocument, StandardFonts } from "pdf-lib";

const paragraphsOf = (text: string) => text.trim().split("\n\n");

/** Each paragraph has a manual line break, and a word that is split between two runs. */
export function asDocx(text: string) {
  const children = paragraphsOf(text).map((paragraph) => {
    const [first, ...rest] = paragraph.split(/\s/);
    const runs = [
      { text: first.slice(0, 1), bold: true },
      { text: first.slice(1) },
      { text: rest.join(" "), break: 1 },
    ];
    return new Paragraph({ children: runs.map((run) => new TextRun(run)) });
  });
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}

/** A page for each paragraph, with a running head and a number. Without a text, pages that hold only a drawing. */
export async function asPdf(text?: string) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  for (const [index, paragraph] of paragraphsOf(text ?? "").entries()) {
    const page = pdf.addPage();
    page.drawRectangle({ x: 50, y: 50, width: 400, height: 1 });
    if (!text) continue;
    page.drawText("Course work, spring term", { x: 50, y: 800, font, size: 9 });
    page.drawText(paragraph.replace(/\s+/g, " "), { x: 50, y: 750, font, size: 12, maxWidth: 400 });
    page.drawText(String(index + 1), { x: 290, y: 30, font, size: 9 });
  }
  return Buffer.from(await pdf.save());
}

export const asHtml = (text: string) =>
  `<!DOCTYPE html><title>Mine</title><nav><a href="/">Home</a></nav>${paragraphsOf(text)
    .map((one) => `<p>${one}</p>`)
    .join("")}<script>track()</script>`;
