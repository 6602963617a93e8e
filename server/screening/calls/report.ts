import * as z from 'zod/mini';
import { answerText, readAnswer } from '../../contract/openings/answer.ts';
import { choicesOf, type Question } from '../../contract/openings/question.ts';
import { tidyParagraphs } from '../../contract/typed-text.ts';
import { plain, RESULT_NAME } from './assistant.ts';
import { answerKey } from '../brief.ts';

/** What the platform said of a call, in a webhook or in an answer. Any part may be missing. */
export interface Report {
  platformId?: string;
  name?: string;
  /** Only once the call has ended. */
  endedReason?: string;
  transcript?: string;
  summary?: string;
  results?: Record<string, unknown>;
}

/** One odd field must not cost the rest of a report. */
const ifValid = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);

const text = (maxLength: number) =>
  ifValid(
    z.pipe(
      z.string(),
      z.transform((value) => tidyParagraphs(value.slice(0, maxLength)) || undefined),
    ),
  );

const results = ifValid(z.record(z.string(), z.unknown()));
const identity = { id: text(200), name: text(200) };
const summarySchema = text(4_000);
const output = ifValid(z.object({ name: text(200), result: results }));

const progress = {
  status: text(50),
  endedReason: text(200),
  artifact: ifValid(
    z.object({
      transcript: text(100_000),
      structuredOutputs: ifValid(z.record(z.string(), output)),
    }),
  ),
  analysis: ifValid(z.object({ summary: summarySchema, structuredData: results })),
};

const callSchema = z.object({ ...identity, ...progress });
const messageSchema = z.object({ type: text(50), call: ifValid(z.object(identity)), ...progress });

function toReport(call: z.infer<typeof callSchema>, hasEnded: boolean): Report {
  const known = { platformId: call.id, name: call.name };
  if (!hasEnded) return known;
  const outputs = Object.values(call.artifact?.structuredOutputs ?? {});
  const ours = outputs.find((each) => each?.name === RESULT_NAME) ?? outputs[0];
  const found = ours?.result ?? call.analysis?.structuredData;
  return {
    ...known,
    endedReason: call.endedReason ?? 'unknown',
    transcript: call.artifact?.transcript,
    summary: summarySchema.parse(found?.summary) ?? call.analysis?.summary,
    results: found,
  };
}

/** From a Call object. Undefined for anything else. */
export function readCall(body: unknown): Report | undefined {
  const call = callSchema.safeParse(body).data;
  return call?.id && call.status !== 'not-found'
    ? toReport(call, call.status === 'ended')
    : undefined;
}

/** From a webhook's `message`. Undefined for a type that we did not ask for. */
export function readMessage(body: object): Report | undefined {
  const { type, call, ...rest } = messageSchema.parse(body);
  if (type !== 'status-update' && type !== 'end-of-call-report') return undefined;
  // Without its reason an ending is left to the report, which tells a talk from an unanswered ring.
  const hasEnded =
    type === 'end-of-call-report' || (rest.status === 'ended' && Boolean(rest.endedReason));
  return toReport({ ...rest, ...call }, hasEnded);
}

/** The answer to each question, or null if the results speak of none of them. */
export function readAnswers(questions: Question[], found: Report['results'] = {}) {
  const values = questions.map((question, index) => found[answerKey(question.text, index)]);
  if (values.every((value) => value === undefined)) return null;
  return questions.map((question, index) => readHeard(question, values[index]));
}

function readHeard(question: Question, value: unknown): string | null {
  const said = typeof value === 'object' ? null : answerText(value);
  if (said === null) return null;
  const option = choicesOf(question).find((choice) => plain(choice) === said);
  if (option) return option;
  const bare = said.replace(/\.$/, '');
  if (bare.toLowerCase() === 'unclear') return null;
  return readAnswer(question, said) ?? readAnswer(question, bare);
}
