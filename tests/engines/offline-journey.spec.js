import { writeFileSync } from 'node:fs';
import { makePdf, sha256 } from '../support/documents.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { expect, test as base } from '../support/fixtures.js';
import { hasFirefox, openFirefox } from './firefox.js';
import { hasWebKit, openWebKit } from './webkit.js';

const ENGINES = [
  { engineName: 'WebKit', isInstalled: hasWebKit(), open: openWebKit },
  { engineName: 'Firefox', isInstalled: hasFirefox(), open: openFirefox },
];

const field = (label) => `//input[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`;
const button = (text) => `//button[normalize-space()="${text}"]`;

const expectText = (engine, text) =>
  expect.poll(() => engine.evaluate(() => document.body.innerText)).toContain(text);

async function visitOnce(engine, url) {
  await engine.goto(url);
  const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
  await expect.poll(() => engine.evaluate(workerState), { timeout: 60_000 }).toBe('activated');
}

/** Fills in the form for one made-up person, and gives what the desk should then show. */
async function fillApplication(engine, number, testInfo) {
  const cv = await makePdf(`CV ${number}`, { size: 1_500_000 });
  const person = {
    name: `Tester ${number}`,
    cv: { name: `Zoë_履歴書_${number}.pdf`, sha256: sha256(cv) },
  };
  writeFileSync(testInfo.outputPath(person.cv.name), cv);
  await engine.type(field('Name'), person.name);
  await engine.type(field('Email'), `tester${number}@example.com`);
  await engine.type(field('Phone'), '202 555 0143');
  await engine.pickFile('//input[@type="file"]', testInfo.outputPath(person.cv.name));
  await expectText(engine, `_${number}.pdf`);
  return person;
}

async function expectDelivered(server, people) {
  const byName = async () =>
    (await server.applications()).toSorted((a, b) => a.name.localeCompare(b.name));
  await expect.poll(byName, { timeout: 60_000 }).toMatchObject(people);
  for (const { applicationId, cv } of await byName()) {
    expect(sha256(await server.cvOf(applicationId))).toBe(cv.sha256);
  }
}

for (const { engineName, isInstalled, open } of ENGINES) {
  const test = base.extend({
    engine: async ({}, use) => {
      const engine = await open();
      await use(engine);
      await engine.dispose();
    },
    network: async ({ server }, use) => {
      const proxy = await startFaultProxy(server.url);
      await use(proxy);
      await proxy.close();
    },
  });

  test.describe(engineName, () => {
    test.skip(!isInstalled && !process.env.CI, `${engineName} is not installed.`);

    test('a visitor applies with no network, and it arrives on the next visit', async ({
      engine,
      network,
      server,
    }, testInfo) => {
      await visitOnce(engine, network.url);
      network.goOffline();
      await engine.goto(`${network.url}/find-work`);
      const person = await fillApplication(engine, 1, testInfo);
      await engine.click(button('Start Chat'));
      await expectText(engine, 'Saved on this device');

      await engine.restart();
      network.restore();
      expect(await server.applications()).toEqual([]);
      await engine.goto(network.url);

      await expectDelivered(server, [person]);
    });

    test('three people apply at an offline kiosk, and each arrives once', async ({
      engine,
      network,
      server,
    }, testInfo) => {
      await visitOnce(engine, `${network.url}/kiosk`);
      network.goOffline();
      await engine.goto(`${network.url}/kiosk`);
      await engine.type(field('Tablet name'), engineName);
      await engine.type(field('Staff PIN'), '2468');
      await engine.click(button('Start kiosk'));

      const people = [];
      for (const number of [1, 2, 3]) {
        await engine.click(button('Apply now'));
        people.push(await fillApplication(engine, number, testInfo));
        await engine.click(button('Submit application'));
        await expectText(engine, 'Saved on this device');
        await engine.click(button('Next applicant'));
        await expectText(engine, 'Apply now');
      }

      await engine.restart();
      network.restore();
      await engine.goto(network.url);

      await expectText(engine, 'Apply now');
      await expectDelivered(server, people);
    });
  });
}
