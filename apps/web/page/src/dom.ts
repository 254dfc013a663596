type Attributes = Record<string, string | number | undefined>;
type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing that a user wrote is ever read as markup. */
function filled<Made extends Element>(
  made: Made,
  attributes: Attributes,
  children: readonly (Child | Child[])[],
): Made {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(name, String(value));
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, onClick: () => void, className?: string): HTMLButtonElement {
  const made = html("button", { type: "button", class: className }, label);
  made.addEventListener("click", onClick);
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** A wide drawing or table, which the keyboard can scroll too. */
export function scroller(label: string, content: Element): HTMLElement {
  return html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, content);
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

export function textWidth(text: string, pixels: number): number {
  ruler.font = `${pixels}px system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
