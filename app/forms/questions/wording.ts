import * as z from 'zod/mini';
import {
  publicOfferSchema,
  publicOpeningSchema,
} from '../../../server/contract/openings/opening.ts';
import type { AskedQuestion } from '../../../server/contract/openings/question.ts';
import type { Fields } from '../../../sw/outbox/entry.ts';

const asked = { questions: true, questionsVersion: true, country: true } as const;

const wordingSchema = z.object({
  opening: z.optional(
    z.pick(publicOpeningSchema, {
      ...asked,
      openingId: true,
      slug: true,
      title: true,
      translations: true,
      cvRequired: true,
    }),
  ),
  offer: z.optional(z.pick(publicOfferSchema, asked)),
  /** Whose offer it is. A kiosk's form names none. */
  eventId: z.optional(z.unknown()),
});

/** What a form showed. Drafts and entries keep it, since the server gives only today's wording. */
export type Wording = z.infer<typeof wordingSchema>;

/** With `opening` left undefined, a form stays with the opening that it has. Null gives that up. */
export type Offered = Omit<Wording, 'opening'> & { opening?: Wording['opening'] | null };

export const readWording = (stored: unknown): Wording => wordingSchema.safeParse(stored).data ?? {};

/** What has been shown stands, unless the form has turned to another opening or event. */
export function wordingToShow(shown: Wording, { opening, offer, eventId }: Offered): Wording {
  const isSameOpening = opening === undefined || opening?.openingId === shown.opening?.openingId;
  return readWording({
    opening: isSameOpening ? shown.opening : (opening ?? undefined),
    offer: (eventId === shown.eventId && shown.offer) || offer,
    eventId,
  });
}

/** The opening's, then the event's. Of two with one id, the server too takes the opening's. */
export function questionsIn({ opening, offer }: Wording): AskedQuestion[] {
  const all = [...(opening?.questions ?? []), ...(offer?.questions ?? [])];
  return all.filter((question) => all.find(({ id }) => id === question.id) === question);
}

export type AnswerName = `answer ${string}`;

/**
 * An answer's name among the form's values and errors. It holds the words, so that an answer never
 * passes to another question with the same id. It holds no dot, which Mantine reads as a path.
 */
export const answerName = ({ id, text }: AskedQuestion): AnswerName =>
  `answer ${`${id} ${text}`.replaceAll('.', '·')}`;

/** The fields that tell the server what was asked and answered. */
export function answerFields(wording: Wording, values: Record<AnswerName, string>): Fields {
  const { opening, offer } = wording;
  const answers = questionsIn(wording).map(
    (question) => [question.id, values[answerName(question)] ?? ''] as const,
  );
  return {
    ...(opening && { openingId: opening.openingId, questionsVersion: opening.questionsVersion }),
    ...(offer?.questionsVersion && { eventQuestionsVersion: offer.questionsVersion }),
    ...(answers.length > 0 && { answers: Object.fromEntries(answers) }),
  };
}

const answersSchema = z.catch(z.record(z.string(), z.string()), {});

/** The form's values for these questions: the answers in a saved entry's fields, or empty ones. */
export function answerValues(wording: Wording, fields?: Fields): Record<AnswerName, string> {
  const saved = new Map(Object.entries(answersSchema.parse(fields?.answers)));
  return Object.fromEntries(
    questionsIn(wording).map((question) => [answerName(question), saved.get(question.id) ?? '']),
  );
}
