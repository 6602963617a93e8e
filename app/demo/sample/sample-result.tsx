import type { ReactNode } from 'react';
import { useMessages } from '../../language/messages.ts';
import classes from './sample-result.module.css';

export function SampleResult({ children }: { children: ReactNode }) {
  const { resultHeading, result } = useMessages().conversation;
  return (
    <div className={classes.result}>
      <output>{resultHeading}</output>
      <dl>
        {result.map(({ question, answer }) => (
          <div key={question}>
            <dt>{question}</dt>
            <dd>{answer}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
