import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import type { Command } from '../define-feature.ts';
import { connectPlatform, type Platform, type PlatformResponse } from '../http/vapi.ts';
import { StartupError } from '../startup-error.ts';
import { ASSISTANT_NAME, RECRUITER_PROMPT, recruiterAssistant } from './recruiter.ts';
import type { DemoSettings } from './settings.ts';

const KEYS_PAGE = 'the API Keys page of your Vapi dashboard';

const assistantSchema = z.object({ id: z.string(), name: z.nullish(z.string()) });

export const setupCommand: Command<DemoSettings> = {
  name: 'voice setup',
  usage: '[--prompt FILE]',
  summary: "Create or update the demo's recruiter in your Vapi account (needs VAPI_PRIVATE_KEY)",

  async run({ args, settings, print }) {
    const { values } = parseArgs({ args, options: { prompt: { type: 'string' } } });
    if (!settings.VAPI_PRIVATE_KEY) {
      throw new StartupError(`Set VAPI_PRIVATE_KEY to the private key from ${KEYS_PAGE}.`);
    }
    const prompt = values.prompt === undefined ? RECRUITER_PROMPT : await readPrompt(values.prompt);
    const platform = connectPlatform(settings.VAPI_API_URL, settings.VAPI_PRIVATE_KEY);
    const { id, verb } = await saveAssistant(platform, prompt, settings.VAPI_ASSISTANT_ID);

    print(`${verb} the assistant "${ASSISTANT_NAME}". Put these in .env and restart the server:\n`);
    print(`VAPI_ASSISTANT_ID=${id}`);
    print(`VAPI_PUBLIC_KEY=${settings.VAPI_PUBLIC_KEY ?? `<the public key from ${KEYS_PAGE}>`}`);
  },
};

async function readPrompt(path: string): Promise<string> {
  const text = await readFile(path, 'utf8').catch((error: Error) => {
    throw new StartupError(`Cannot read the prompt: ${error.message}`);
  });
  if (text.trim() === '') throw new StartupError(`The prompt in ${path} is empty.`);
  return text.trim();
}

/** Updates the assistant in the settings, or else one of our name, so a second run makes no twin. */
async function saveAssistant(platform: Platform, prompt: string, knownId: string | undefined) {
  const body = recruiterAssistant(prompt);
  const update = (id: string) =>
    platform({ method: 'PATCH', path: `/assistant/${encodeURIComponent(id)}`, body });
  const saved = (verb: string, answer: PlatformResponse) => ({
    verb,
    id: read(assistantSchema, answer).id,
  });

  if (knownId) {
    const answer = await update(knownId);
    if (answer.ok || answer.status !== 404) return saved('Updated', answer);
  }
  const listed = await platform({ method: 'GET', path: '/assistant?limit=1000' });
  const ours = read(z.array(assistantSchema), listed).find(({ name }) => name === ASSISTANT_NAME);
  return ours
    ? saved('Updated', await update(ours.id))
    : saved('Created', await platform({ method: 'POST', path: '/assistant', body }));
}

function read<Body>(schema: z.ZodMiniType<Body>, answer: PlatformResponse): Body {
  if (!answer.ok) throw new StartupError(explain(answer));
  const body = schema.safeParse(answer.body);
  if (body.success) return body.data;
  throw new StartupError("The answer was not from Vapi's API. Check VAPI_API_URL.");
}

function explain({ status, reason }: { status: number; reason: string }): string {
  if (status === 0) return `Cannot reach Vapi (${reason}). Check the network and VAPI_API_URL.`;
  if (status === 401 || status === 403) {
    return 'Vapi refused VAPI_PRIVATE_KEY. Check that it is the private key and not the public one. An EU account also needs VAPI_API_URL=https://api.eu.vapi.ai';
  }
  return `Vapi answered ${status}: ${reason}`;
}
