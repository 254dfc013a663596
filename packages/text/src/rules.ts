export interface Rule {
  /** Context belongs in look-arounds, so that offsets stay exact. */
  pattern: RegExp;
  replace: string | ((match: string) => string);
  /** The pattern cannot match unless one of these does. They are quicker to look for, and most texts have none. */
  needs?: readonly (string | RegExp)[];
}

function pairUp(from: string, to: string): Map<string, string> {
  return new Map([...from].map((letter, index) => [letter, to[index]]));
}

const LOOK_ALIKES = new Map([
  ...pairUp("аеорсухіјѕԁһԛԝӏАВЕКМНОРСТХУІЈЅԚԜӀ", "aeopcyxijsdhqwlABEKMHOPCTXYIJSQWI"), // Cyrillic
  ...pairUp("οϲϳΑΒΕΖΗΙΚΜΝΟΡΤΥΧϹ", "ocjABEZHIKMNOPTYXC"), // Greek
]);

const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&apos;": "'",
  "&#39;": "'",
  "&#x27;": "'",
  "&nbsp;": " ",
};

/** All that the first rules change. */
const UNUSUAL = [/[^ -~\n\t]/];

const unusualCharacters: Rule[] = [
  // A terminal's colour codes, while their opening control character is still there to know them by.
  { pattern: /[^\P{Cc}\s]\[[\d;]{0,30}m/gu, replace: "" },
  { pattern: /[\p{Default_Ignorable_Code_Point}\p{Cf}\ufffd]+|[^\P{Cc}\s\x85]+/gu, replace: "" },
  // Before compatibility forms, which turn the acute accent into a space and a combining mark.
  { pattern: /[‘’‚‛′ʼ´]/g, replace: "'" },
  { pattern: /[“”„‟″«»]/g, replace: '"' },
  { pattern: /[\x85\u2028\u2029]|\r\n?/g, replace: "\n" },
  // Ligatures, full-width and styled letters, odd spaces and separate accents.
  { pattern: /[^\p{ASCII}]\p{M}{0,30}|[a-zA-Z]\p{M}{1,30}/gu, replace: (match) => plainLetters(match) },
];

const escapes: Rule[] = [
  {
    needs: ["&"],
    pattern: /&(?:amp;){0,4}(?:amp|lt|gt|quot|apos|#39|#x27|nbsp);/g,
    replace: (match) => ENTITIES[match.replace(/(?:amp;)+(?=.)/, "")],
  },
  // Line breaks that an export left as the two characters \n.
  { needs: ["\\"], pattern: /\\r\\n|\\n/g, replace: "\n" },
];

function plainLetters(character: string): string {
  return LOOK_ALIKES.get(character) ?? character.normalize("NFKC").replace(/./g, (one) => LOOK_ALIKES.get(one) ?? one);
}

const markup: Rule[] = [
  {
    needs: ["<"],
    pattern: /<\/?(?:p|br|div|li|ul|ol|h[1-6]|hr|blockquote|newline)(?: [^<>]{0,300}|\/)?>/gi,
    replace: "\n",
  },
  { needs: ["<"], pattern: /<\/?(?:a|b|i|u|s|em|strong|span|sup|sub|code)(?: [\w-]+=[^<>]{0,300})?>/gi, replace: "" },
  // The two ends of [text](address).
  { needs: ["]("], pattern: /!?\[(?=[^[\]]{0,300}\]\([^()\s]{1,1000}\))|\]\([^()\s]{1,1000}\)/g, replace: "" },
  // Rules, heading underlines and table borders.
  { needs: ["\n", /^[-=_~|+: \t]/], pattern: /^[ \t]{0,8}[-=_~|+:][-=_~|+: \t]{2,}$/gm, replace: "" },
  // Quotation, heading and bullet marks. Numbers stay, because a wrapped line can start with one.
  { needs: ["\n", /^[->#+ \t]/], pattern: /^[ \t]*(?:>[ \t]*)*(?:(?:#{1,6}|[-+])[ \t]+)?/gm, replace: "" },
  // `` and '' as quotation marks, though not ``code``.
  { needs: ["``", "''"], pattern: /``(?=[^`]{0,1000}'')|''/g, replace: '"' },
  { needs: ["`"], pattern: /`(?<=\w`)(?=(?:s|t|re|ve|ll|d|m)\b(?!`))/g, replace: "'" },
  { needs: [..."*`~_"], pattern: /[*`]+|~~|_(?<![a-zA-Z0-9_]_)_*|_(?<!__)_*(?![a-zA-Z0-9_])/g, replace: "" },
  { needs: [..."•◦▪●‣|#"], pattern: /[•◦▪●‣|]|#(?<!\S#)#{0,5}(?=\s)/g, replace: " " },
];

const spacing: Rule[] = [
  { needs: ["--", ..."‐‑‒–−—―"], pattern: /[-‐‑‒–−—―]{2,}|[—―]|–(?<=\s–)/g, replace: " — " },
  { needs: [..."‐‑‒–−"], pattern: /[‐‑‒–−]/g, replace: "-" },
  // Paragraph breaks go too: whether they survive depends on the source, not the author.
  { needs: ["\n", / {2}/, /[^\S ]/], pattern: /\s{2,}|[^\S ]/g, replace: " " },
  // A tokeniser's spaces: around punctuation, inside contractions and inside quotation marks.
  {
    needs: ["( ", "[ ", "$ ", "' "],
    pattern: / (?<=[([] )| (?<=\$ )(?=\d)| (?<=\w' )(?=(?:s|t|re|ve|ll|d|m)\b)/g,
    replace: "",
  },
  {
    needs: [/ [!%'),.:;?\]]/, / n't/],
    pattern: / (?=[,;:!?)\]%]|\.(?!\w)|n't\b|' ?(?:s|t|re|ve|ll|d|m)\b(?!'))/g,
    replace: "",
  },
  {
    needs: ['" '],
    pattern: /"(?<=(?:^|[ (])") [^"]{1,1000} "(?=[ .,;:!?)]|$)/g,
    replace: (match) => `"${match.slice(2, -2)}"`,
  },
  // Sentences that were glued together when line breaks were deleted.
  { pattern: /[.!?](?<=[a-z]{2}.)(?=[A-Z][a-z ])/g, replace: (mark) => `${mark} ` },
  { needs: [/^ /, / $/], pattern: /^ | $/g, replace: "" },
];

/** Applied in order. Any change to what they produce needs a new NORMALISER_VERSION. */
export const RULES: readonly Rule[] = [
  ...unusualCharacters.map((rule) => ({ ...rule, needs: UNUSUAL })),
  ...escapes,
  ...markup,
  ...spacing,
];
