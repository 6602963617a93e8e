import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { MAX_RATING } from '../../../server/contract/desk/inbox-filters.ts';
import { listAskedQuestions } from '../../../server/contract/desk/shortlist.ts';
import { choicesOf } from '../../../server/contract/openings/question.ts';
import { useOperation } from '../use-operation.ts';
import { capitalised, counted } from '../wording.ts';
import { FilterSelect } from './filter-select.tsx';
import { NO_ANSWER, type Filters } from './filters.ts';
import { OUTCOME_LABELS } from './outcome.tsx';

interface Props {
  filters: Filters;
  onChange: (change: Filters) => void;
}

const RATINGS = Array.from({ length: MAX_RATING }, (_, below) => MAX_RATING - below);

export function ShortlistFilters({ filters, onChange }: Props) {
  return (
    <>
      <FilterSelect
        what="outcome"
        choices={Object.entries(OUTCOME_LABELS)}
        value={filters.outcome}
        onChange={(outcome) => onChange({ outcome })}
      />
      <FilterSelect
        what="rating"
        choices={RATINGS.map((stars) => [
          stars,
          counted(stars, 'star') + (stars < MAX_RATING ? ' or more' : ''),
        ])}
        value={filters.minRating}
        onChange={(minRating) => onChange({ minRating })}
      />
      <AnswerFilter filters={filters} onChange={onChange} />
    </>
  );
}

/** Answers in the applicant's own words are for the search box. */
function AnswerFilter({ filters, onChange }: Props) {
  const query = { opening: filters.opening, event: filters.event };
  const asked = useOperation(listAskedQuestions, { query }).data?.items ?? [];
  const questions = asked.filter(({ type }) => type !== 'text');
  const chosen = questions.find(({ id }) => id === filters.question);
  const bound = (name: 'answerMin' | 'answerMax', label: string) => (
    <BoundField
      label={label}
      value={filters[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <>
      <FilterSelect
        what="question"
        choices={questions.map(({ id, text }) => [id, text])}
        value={filters.question}
        onChange={(question) => onChange({ ...NO_ANSWER, question })}
      />
      <FilterSelect
        what="answer"
        choices={(chosen ? choicesOf(chosen) : []).map((choice) => [choice, capitalised(choice)])}
        value={filters.answer}
        onChange={(answer) => onChange({ answer })}
      />
      {chosen?.type === 'number' && bound('answerMin', 'At least')}
      {chosen?.type === 'number' && bound('answerMax', 'At most')}
    </>
  );
}

interface BoundProps {
  label: string;
  value?: string;
  onChange: (value: string) => void;
}

/** Keeps its own text while it has focus, because the address follows a moment later. */
function BoundField({ label, value = '', onChange }: BoundProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="number"
      step="any"
      aria-label={label}
      leftSection={<span aria-hidden>{label}</span>}
      leftSectionWidth={72}
      leftSectionPointerEvents="none"
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(text);
      }}
    />
  );
}
