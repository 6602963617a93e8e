import { expect, test } from 'vitest';
import { prerenderedHtml } from './page-html.ts';

const TEMPLATE = `<head>
<script type="module" crossorigin src="/assets/site.js"></script>
<link rel="stylesheet" crossorigin href="/assets/site.css">
</head><body><div id="root"></div></body>`;

const html = prerenderedHtml(
  TEMPLATE,
  { path: '/contact', title: 'R&D </title>', description: 'Say "hello"', body: "<p>$& $' $$5</p>" },
  {
    entry: 'assets/site.js',
    imports: [],
    stylesheets: [{ fileName: 'assets/site.css', css: 'p{}' }],
  },
);

test("an owner's copy comes out as written, whatever characters it has", () => {
  expect(html).toContain('<title>R&#38;D &#60;/title&#62;</title>');
  expect(html).toContain('name="description" content="Say &#34;hello&#34;"');
  expect(html).toContain("<p>$& $' $$5</p>");
});

test('no download stands before the first paint', () => {
  const [head, body] = html.split('</head>');
  expect(head).toContain('<style>p{}</style>');
  expect(head.match(/<script|<link rel="stylesheet".*>/g)).toEqual([
    expect.stringMatching(/disabled/),
  ]);
  expect(body).toMatch(/<script [^>]*fetchpriority="low"/);
});
