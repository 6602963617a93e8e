import {
  IconAddressBook,
  IconEyeOff,
  IconPhoneCheck,
  IconPlugConnected,
  IconTrash,
  IconUsers,
} from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { Points } from '../parts/points.tsx';
import classes from './sections.module.css';

export function BuyersQuestions() {
  const { data, systems, employers, applicants } = useMessages().learnMore;
  return (
    <div className={`container ${classes.pair} ${classes.questions}`}>
      <section>
        <h2>{data.heading}</h2>
        <Points points={data.points} icons={[IconPhoneCheck, IconEyeOff, IconTrash]} />
      </section>
      <section>
        <h2>{systems.heading}</h2>
        <Points points={systems.points} icons={[IconUsers, IconAddressBook, IconPlugConnected]} />
      </section>
      {[employers, applicants].map(({ heading, items }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          {items.map(({ question, answer }) => (
            <details key={question}>
              <summary>{question}</summary>
              <p>{answer}</p>
            </details>
          ))}
        </section>
      ))}
    </div>
  );
}
