import { replying } from "@kampff/threads";

export interface Conversion {
  type: "docx" | "pdf";
  bytes: Uint8Array;
}

export default replying(async ({ type, bytes }: Conversion) =>
  type === "pdf" ? (await import("./pdf.ts")).pdfText(bytes) : (await import("./docx.ts")).docxText(bytes),
);
