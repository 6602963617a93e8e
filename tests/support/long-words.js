import { expect } from './fixtures.js';

/** Runs in the page. Each message grows by a third, and is marked so that other text stands out. */
function lengthen(node) {
  const padding = (text) => ' ẋẋ'.repeat(Math.ceil(text.length / 9));
  if (typeof node === 'string') return node && `⟦${node}${padding(node)}⟧`;
  if (Array.isArray(node)) return node.map(lengthen);
  if (node.$) return { ...node, $: ['⟦', ...node.$, ' ẋẋ ẋẋ⟧'] };
  return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, lengthen(child)]));
}

/** Swaps every catalogue for a lengthened one. The test has to block service workers. */
export async function useLongWords(page) {
  await page.route(/\/assets\/messages-\w+-\w+-[\w-]+\.js$/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `import own from '${route.request().url()}?own'; ${String(lengthen)}; export default lengthen(own);`,
    }),
  );
}

/** Runs in the page. */
function inspect() {
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (parentElement.checkVisibility() && !parentElement.closest('[hreflang]')) texts.push(data);
  }
  for (const name of ['aria-label', 'alt', 'placeholder']) {
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name));
  }
  const isClipped = (element) => {
    const { left, right } = element.getBoundingClientRect();
    const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    return element.checkVisibility() && (overflows || left < 0 || right > innerWidth + 1);
  };
  return {
    untranslated: texts.filter((text) => /\p{L}{3}/u.test(text) && !/[⟦⟧]/.test(text)),
    clipped: [...document.querySelectorAll('button, a, summary')]
      .filter(isClipped)
      .map(({ textContent }) => textContent),
  };
}

/** `allowed` matches text that is rightly in no catalogue, such as a name. */
export async function expectAllWorded(page, allowed = /^Hirebell$/) {
  const { untranslated, clipped } = await page.evaluate(inspect);
  expect
    .soft({ untranslated: untranslated.filter((text) => !allowed.test(text)), clipped }, page.url())
    .toEqual({ untranslated: [], clipped: [] });
}
