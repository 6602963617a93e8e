import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startApp } from '../support/test-app.js';

/** Made-up CVs, each with a kind of fault that hides plain words from a careless reader. */
const SEARCHES = {
  'chrome-letter-spaced.pdf': 'marlowe|"graphic designer"|typography|branding',
  'chrome-arabic.pdf': 'سلمى|"مهندس اتصالات"|خبرة|العلاقات|جامعة|القاهرة',
  'chrome-hindi.pdf': 'शिक्षक|दिल्ली|विश्वविद्यालय|प्रबंधक|हिंदी',
  'chrome-cjk.pdf': '長野|青森|西日本|长沙|民族|马来西亚',
  'cjk-not-embedded.pdf': '東京|経理|花子',
  'filled-form.pdf': 'phlebotomist|testville',
  'altchunk.docx': 'welder|pipefitter',
  'chrome-two-columns.pdf': 'rotterdam|accountant|bookkeeping|"machine learning"',
  'tex-accents.pdf': '"pharmaceutical procurement"|Dvořák|Zürich|certified',
  'skills.docx': 'python|html|excel|sigma|ISO 9001|020 7946 0958',
};

test('what is plain on the page is found, with the line that it is on', async () => {
  const app = await startApp();
  for (const name of Object.keys(SEARCHES)) {
    const cv = readFileSync(new URL(`documents/${name}`, import.meta.url));
    await app.apply({ cv, cvName: name });
  }
  await app.runner.drain();

  const missed = [];
  for (const [name, searches] of Object.entries(SEARCHES)) {
    for (const query of searches.split('|')) {
      const { items } = (await app.desk(`/applications?q=${encodeURIComponent(query)}`)).body;
      const found = items.find(({ cv }) => cv.name === name);
      if (found?.match?.source !== 'cv') missed.push(`${name}: ${query}`);
    }
  }
  expect(missed).toEqual([]);
});
