import type { Brief } from '../../../server/contract/follow-up/brief.ts';
import { Tag } from '../parts/tag.tsx';
import classes from './follow-up.module.css';

export const RULE_LABELS = { yes: 'Must be yes', no: 'Must be no', open: 'Any answer' };

export function BriefText({ brief }: { brief: Brief }) {
  const { jobBrief, questions, cvWords, interviewUrl } = brief;
  return (
    <dl className={classes.text}>
      <dt>Job brief</dt>
      <dd dir="auto">{jobBrief}</dd>
      <dt>Questions</dt>
      <dd>
        <ol>
          {questions.map(({ text, requiredAnswer }, index) => (
            <li key={index}>
              {text} <Tag>{RULE_LABELS[requiredAnswer ?? 'open']}</Tag>
            </li>
          ))}
        </ol>
      </dd>
      <dt>Words that the CV must contain</dt>
      <dd>{cvWords.join(', ') || 'None'}</dd>
      <dt>Interview booking link</dt>
      <dd>{interviewUrl || 'None. The invitation asks for a reply with times that suit.'}</dd>
    </dl>
  );
}
