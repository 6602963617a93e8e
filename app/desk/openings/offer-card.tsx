import { Checkbox, Stack, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import * as z from 'zod/mini';
import { LANGUAGE_NAMES, LOCALES } from '../../../server/contract/locales.ts';
import {
  getOffer,
  listOpenings,
  saveOffer,
} from '../../../server/contract/openings/desk-operations.ts';
import type { Opening } from '../../../server/contract/openings/opening.ts';
import type { Question } from '../../../server/contract/openings/question.ts';
import type { Output } from '../../api/request.ts';
import { urlOf } from '../../api/url-of.ts';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { Facts } from '../parts/facts.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { LanguagesField } from './languages-field.tsx';
import {
  problemsWithQuestions,
  questionDraftSchema,
  toQuestion,
  toQuestionDraft,
} from './questions/question-draft.ts';
import { QuestionList } from './questions/question-list.tsx';
import { CountryField, countryName } from './shared-fields.tsx';

const READY_MADE: Record<string, Question> = {
  Degree: { id: 'degree', text: 'What is your degree?', type: 'text', askedIn: 'form' },
  'Graduation year': {
    id: 'graduation-year',
    text: 'What is your graduation year?',
    type: 'number',
    askedIn: 'form',
  },
};

type Offer = Output<typeof getOffer>;

const draftSchema = z.object({
  openingIds: z.array(z.string()),
  questions: z.array(questionDraftSchema),
  country: z.string(),
  languages: z.catch(z.array(z.enum(LOCALES)), ['en']),
});

const toDraft = ({ openingIds, questions, country, languages = ['en'] }: Offer) => ({
  openingIds: openingIds.map(String),
  questions: questions.map(toQuestionDraft),
  country: country ?? '',
  languages,
});

export function OfferCard({ eventId }: { eventId: number }) {
  const offer = useOperation(getOffer, { params: { id: eventId } }, OCCASIONAL);
  const openings = useOperation(listOpenings);
  return (
    <Card
      title="Openings and questions"
      description="What this event’s tablets and poster offer and ask."
    >
      <QueryResult query={offer}>
        {(saved) => (
          <QueryResult query={openings}>
            {({ items }) => <OfferEditor key={eventId} id={eventId} saved={saved} all={items} />}
          </QueryResult>
        )}
      </QueryResult>
    </Card>
  );
}

function OfferEditor({ id, saved, all }: { id: number; saved: Offer; all: Opening[] }) {
  const editor = useEditor({
    source: urlOf(getOffer, { params: { id } }),
    schema: draftSchema,
    revision: String(saved.version),
    saved: toDraft(saved),
    savedMessage: 'Each tablet takes this up when it is next online.',
    validate: ({ questions }) => problemsWithQuestions(questions),
    save({ openingIds, questions, country, languages }, basedOn) {
      const json = {
        version: Number(basedOn),
        openingIds: openingIds.map(Number),
        questions: questions.map(toQuestion),
        country: country || null,
        languages,
      };
      return write(saveOffer, { params: { id }, json });
    },
  });
  const { values, form, field, edit } = editor;
  const ticked = [...saved.openingIds, ...values.openingIds.map(Number)];
  const listed = all.filter(({ open, openingId }) => open || ticked.includes(openingId));

  return (
    <EditorForm
      editor={editor}
      saveLabel="Update the form"
      savedText={<OfferText offer={saved} all={all} />}
    >
      {listed.length === 0 ? (
        <Text inherit c="dimmed">
          There are no <Link to="/desk/openings">open positions</Link>, so visitors make a general
          application.
        </Text>
      ) : (
        <Checkbox.Group
          label="Openings on offer"
          value={values.openingIds}
          error={form.errors.openingIds}
          onChange={(openingIds) => edit({ openingIds })}
        >
          <Stack gap="xs" my={6} style={{ overflowWrap: 'anywhere' }}>
            {listed.map(({ openingId, title, location, open }) => (
              <Checkbox
                key={openingId}
                value={String(openingId)}
                label={title}
                description={open ? location : 'Closed, so visitors do not see it.'}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <QuestionList
        isOfEvent
        readyMade={READY_MADE}
        questions={values.questions}
        errors={form.errors}
        onChange={(questions) => edit({ questions })}
      />
      <CountryField
        none="The opening’s, or the server’s default"
        maw="24rem"
        {...field('country')}
      />
      <LanguagesField value={values.languages} onChange={(languages) => edit({ languages })} />
    </EditorForm>
  );
}

function OfferText({ offer, all }: { offer: Offer; all: Opening[] }) {
  const offered = all.filter(({ openingId }) => offer.openingIds.includes(openingId));
  return (
    <Facts
      facts={[
        ['Openings', offered.map(({ title }) => title).join('\n') || 'None'],
        ['Questions', offer.questions.map(({ text }) => text).join('\n') || 'None'],
        ['Phone country', offer.country ? countryName(offer.country) : 'None'],
        [
          'Kiosk languages',
          toDraft(offer)
            .languages.map((one) => LANGUAGE_NAMES[one])
            .join('\n'),
        ],
      ]}
    />
  );
}
