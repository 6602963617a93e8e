import { expect, test } from 'vitest';
import { fillTemplate } from './fill-template.ts';

test("an owner's copy comes out as written, whatever characters it has", () => {
  const data = { openings: [{ title: '</script><b>' }] };
  const html = fillTemplate(
    { path: '/contact', template: '<!--head--><!--body-->', origin: 'https://example.com', data },
    { title: 'R&D </title>', description: 'Say "hello"' },
    "<p>$& $' $$5</p>",
  );

  expect(html).toContain('<title>R&#38;D &#60;/title&#62;</title>');
  expect(html).toContain('name="description" content="Say &#34;hello&#34;"');
  expect(html).toContain("<p>$& $' $$5</p>");
  expect(JSON.parse(/id="page-data">(.*?)<\/script>/.exec(html)[1])).toEqual(data);
});
