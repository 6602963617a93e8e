import { IconCalendarEvent, IconCheck } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { Drawing } from './drawing.tsx';
import paper from './paper.module.css';
import classes from './result-picture.module.css';

export function ResultPicture() {
  const { description, label, role, verdict, answers, nextStepLabel, nextStep } =
    useMessages().pictures.result;
  return (
    <Drawing description={description} className={`${paper.paper} ${classes.result}`}>
      <div className={classes.top}>
        <small>{label}</small>
        <span className={paper.verdict}>
          <IconCheck size="1.1em" stroke={3} />
          {verdict}
        </span>
      </div>
      <strong className={classes.role}>{role}</strong>
      {answers.map(({ question, answer }) => (
        <p key={question}>
          <IconCheck size="1.1em" stroke={2.6} />
          {question} <b>{answer}</b>
        </p>
      ))}
      <div className={classes.nextStep}>
        <IconCalendarEvent size="1.6em" stroke={1.8} />
        <span>
          <small>{nextStepLabel}</small> <b>{nextStep}</b>
        </span>
      </div>
    </Drawing>
  );
}
