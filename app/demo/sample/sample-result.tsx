import type { ReactNode } from 'react';
import classes from './sample-result.module.css';
import { SAMPLE_ANSWERS, SAMPLE_NEXT_STEP } from './script.ts';

export function SampleResult({ children }: { children: ReactNode }) {
  return (
    <div className={classes.result}>
      <output>What the hiring team receives</output>
      <dl>
        {[...SAMPLE_ANSWERS, ['Next step', SAMPLE_NEXT_STEP]].map(([question, answer]) => (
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
