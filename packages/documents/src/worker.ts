import { replying } from "@kampff/threads";

export type Conversion = { type: "docx" | "pdf"; bytes: Uint8Array } | { type: "html"; text: string };

export default replying(async (file: Conversion) => {
  if (file.type === "html") return (await import("./html.ts")).htmlText(file.text);
  return file.type === "pdf"
    ? (await import("./pdf.ts")).pdfText(file.bytes)
    : (await import("./docx.ts")).docxText(file.bytes);
});
