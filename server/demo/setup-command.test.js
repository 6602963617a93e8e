import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeScratchFolder } from '../../tests/support/scratch.js';
import { PRIVATE_KEY, PUBLIC_KEY, startVapi } from '../../tests/voice/vapi-stand-in.js';
import { demo } from './feature.ts';
import { RECRUITER_PROMPT } from './recruiter.ts';

async function account() {
  const vapi = await startVapi();
  onTestFinished(vapi.close);

  async function setUp(settings, args = []) {
    const environment = {
      VAPI_API_URL: `${vapi.url}/`,
      VAPI_PRIVATE_KEY: PRIVATE_KEY,
      ...settings,
    };
    const lines = [];
    await demo.commands(environment)[0].run({ args, print: (line) => lines.push(line) });
    return lines.join('\n');
  }
  return { vapi, setUp };
}

const promptOf = (assistant) => assistant.model.messages[0].content;

test('creates the recruiter once, however often it runs, and prints the settings', async () => {
  const { vapi, setUp } = await account();
  vapi.assistants.push({ id: 'unrelated' });

  expect(await setUp()).toMatch(/^Created[^]*\nVAPI_ASSISTANT_ID=assistant-2\nVAPI_PUBLIC_KEY=</);
  const again = await setUp({ VAPI_PUBLIC_KEY: PUBLIC_KEY, VAPI_ASSISTANT_ID: 'since-deleted' });

  expect(again).toMatch(/^Updated[^]*=assistant-2\nVAPI_PUBLIC_KEY=test-public-key$/);
  expect(again).not.toContain(PRIVATE_KEY);
  expect(vapi.assistants).toEqual([
    { id: 'unrelated' },
    expect.objectContaining({ maxDurationSeconds: 180 }),
  ]);
  expect(promptOf(vapi.assistants[1])).toBe(RECRUITER_PROMPT);
});

test("updates the assistant in the settings with the owner's own prompt", async () => {
  const { vapi, setUp } = await account();
  vapi.assistants.push({ id: 'chosen', name: 'Renamed' });
  const folder = makeScratchFolder('prompt');
  onTestFinished(folder.remove);
  const file = join(folder.path, 'prompt.txt');
  writeFileSync(file, '\uFEFFAsk about cafés.\r\n');

  await setUp({ VAPI_ASSISTANT_ID: 'chosen' }, ['--prompt', file]);

  expect(vapi.assistants.map(promptOf)).toEqual(['Ask about cafés.']);
});

test('says what to mend, and creates nothing', async () => {
  const { vapi, setUp } = await account();

  await expect(setUp({ VAPI_PRIVATE_KEY: '' })).rejects.toThrow(/^Set VAPI_PRIVATE_KEY/);
  await expect(setUp({ VAPI_PRIVATE_KEY: PUBLIC_KEY })).rejects.toThrow(/not the public one/);
  await expect(setUp({}, ['--prompt', 'missing.txt'])).rejects.toThrow(/Cannot read.*missing\.txt/);
  vapi.close();
  await expect(setUp()).rejects.toThrow(/Cannot reach Vapi/);
  expect(vapi.assistants).toEqual([]);
});
