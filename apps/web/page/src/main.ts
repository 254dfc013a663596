import type { ModelFacts } from "@kampff/pipeline";
import { percent, SHADE_STYLE } from "@kampff/presentation";
import { Check, report } from "./checking.ts";
import { byId, html } from "./dom.ts";
import { describeModel, type NamedText, Unauthorised, useToken } from "./server.ts";

const RATES = [0.001, 0.005, 0.01, 0.02, 0.05];

const [textBox, fileInput, rateMenu] = [
  byId<HTMLTextAreaElement>("text"),
  byId<HTMLInputElement>("files"),
  byId<HTMLSelectElement>("rate"),
];
let latest: readonly NamedText[] = [];

async function connect(): Promise<ModelFacts | undefined> {
  try {
    const model = await describeModel();
    const { falsePositiveRate: own, lowestFalsePositiveRate: lowest } = model;
    const rates =
      own === null ? [] : [...new Set([own, ...RATES.filter((rate) => rate >= (lowest ?? 1))])].sort((a, b) => a - b);
    rateMenu.replaceChildren(
      ...rates.map((rate) => html("option", { value: rate, selected: rate === own ? "" : undefined }, percent(rate))),
    );
    byId("rate-label").hidden = rates.length === 0;
    byId("model").textContent = `Model: ${model.name}.`;
    [byId("unlock").hidden, byId("ask").hidden] = [true, false];
    return model;
  } catch (error) {
    if (!(error instanceof Unauthorised)) report(error);
    else if (!byId("unlock").hidden) report("That is not the server's token.");
    else [byId("unlock").hidden, byId("ask").hidden] = [false, true];
    return undefined;
  }
}

let connected = connect();

async function check(texts: readonly NamedText[], files: readonly File[] = []): Promise<void> {
  const model = await connected;
  if (!model) return;
  const current = new Check(model, Number(rateMenu.value) || undefined);
  const all = [...texts, ...(await current.read(files))];
  if (current.isCurrent) latest = all;
  await current.score(all);
}

function onSubmit(id: string, action: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

onSubmit("unlock", () => {
  byId("problems").replaceChildren();
  useToken(byId<HTMLInputElement>("token").value.trim());
  connected = connect();
});
onSubmit("ask", () => check([{ id: "Pasted text", text: textBox.value }]));
textBox.addEventListener(
  "keydown",
  ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && textBox.form?.requestSubmit(),
);
rateMenu.addEventListener("change", () => check(latest));
byId("choose").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", () => {
  check([], [...(fileInput.files ?? [])]);
  fileInput.value = "";
});

for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event) => {
    // Dragged text is left to the text box.
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") check([], [...event.dataTransfer.files]);
  });
}

// The same shades as in the command line's HTML report.
const shades = new CSSStyleSheet();
shades.replaceSync(SHADE_STYLE);
document.adoptedStyleSheets = [shades];
