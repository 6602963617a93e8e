import { expect, test } from 'vitest';
import { pageTemplate } from './template-html.ts';

const TEMPLATE = `<head>
<script type="module" crossorigin src="/assets/site.js"></script>
<link rel="stylesheet" crossorigin href="/assets/site.css">
</head><body><div id="root"></div></body>`;

const html = pageTemplate(TEMPLATE, {
  entry: 'assets/site.js',
  imports: [],
  stylesheets: [{ fileName: 'assets/site.css', css: 'p{}' }],
});

test('no download stands before the first paint', () => {
  const [head, body] = html.split('</head>');
  expect(head).toContain('<style>p{}</style>');
  expect(head.match(/<script|<link rel="stylesheet".*>/g)).toEqual([
    expect.stringMatching(/disabled/),
  ]);
  expect(body).toMatch(/<script [^>]*fetchpriority="low"/);
});
