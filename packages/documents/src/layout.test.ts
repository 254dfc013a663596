import { expect, test } from "vitest";
import { htmlText } from "./html.ts";
import { proseOfPages } from "./page-layout.ts";

test.each([
  [
    "<title>T</title><style>p{}</style><p>One\n <b>bo</b>ld &amp; caf&eacute;.<p>Two<br>lines.",
    "One bold & café.\n\nTwo\nlines.",
  ],
  [
    "<header>Site</header><nav>Menu</nav><article><header>Title</header>Body<script>1<2</script></article><footer>©</footer>",
    "Title\n\nBody",
  ],
  ["<div>Cookies</div><main><p hidden>No</p><i style='display: none'>No</i>Yes</main>", "Yes"],
  ["<table><tr><td>A<td>B</table><!-- no -->", "A\n\nB"],
])("%s", (html, text) => {
  expect(htmlText(html)).toBe(text);
});

test("HTML that is nested too deep is refused", () => {
  expect(() => htmlText("<div>".repeat(1e6))).toThrow("nested over 2000 deep");
});

test("running heads and page numbers go, and broken words are mended", () => {
  const pages = [
    "Annual report 1\nIt was a well-\nknown exam-\n- 1 -",
    "Annual report 2\nple of Anglo-\nSaxon art.\nPage 2 of 2",
  ];
  expect(proseOfPages(pages)).toBe("It was a well-known example of Anglo-Saxon art.");
});
