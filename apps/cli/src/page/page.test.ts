import { expect, it } from "vitest";
import { renderPage } from "./page.ts";

const reportOf = (
  text: string,
  steps = [
    { withUs: 900, withoutUs: 800 },
    { withUs: 400, withoutUs: 2_000, rewrite: text },
  ],
) => ({
  title: text,
  notes: [text],
  figures: [{ label: text, value: { text, tone: "good" as const } }],
  tables: [{ caption: text, columns: [{ heading: text }], rows: [[text]] }],
  sessions: [{ title: text, details: [text], steps }],
});

const tagsOf = (page: string) => page.match(/<[^>]*>/g);

it.each(["<script>alert(1)</script>", `"'><img src=x onerror=alert(1)>`, "</title></style></svg><!--"])(
  "keeps %s as text wherever it appears",
  async (text) => {
    expect(tagsOf(await renderPage(reportOf(text)))).toEqual(tagsOf(await renderPage(reportOf("plain"))));
  },
);

it("draws both sizes and marks each rewrite, with nothing to fetch or run", async () => {
  const page = await renderPage(reportOf("packed 3 results"));
  expect(page).toContain('<path class="with" d="M52,127.2L904,173.2"');
  expect(page).toContain('<path class="without" d="M52,136.4L904,26"');
  expect(page.match(/<title>Step.*<\/title>/g)).toEqual(["<title>Step 2: packed 3 results</title>"]);
  expect(page).not.toMatch(/<script|src=|href=|url\(/);
});

it("draws a session of one empty step, and leaves out one of none", async () => {
  expect(await renderPage(reportOf("a", [{ withUs: 0, withoutUs: 0 }]))).toContain('<path class="with" d="M52,210Z"');
  expect(await renderPage(reportOf("a", []))).not.toContain("<svg");
});
