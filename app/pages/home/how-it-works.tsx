import { useMessages } from '../../language/messages.ts';
import { Intro } from '../parts/intro.tsx';
import { Reveal } from '../parts/reveal.tsx';
import { CallPicture } from '../pictures/call-picture.tsx';
import { ResultPicture } from '../pictures/result-picture.tsx';
import { Stage } from '../pictures/stage.tsx';
import classes from './how-it-works.module.css';

export function HowItWorks() {
  const { steps, ...intro } = useMessages().home.howItWorks;
  return (
    <section className={`container ${classes.section}`}>
      <Reveal className={classes.intro}>
        <Intro level="section" {...intro} />
      </Reveal>
      <Reveal>
        <ol className={classes.steps}>
          {steps.map(({ title, text }) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </Reveal>
      <Reveal>
        <Stage className={classes.pictures}>
          <CallPicture />
          <ResultPicture />
        </Stage>
      </Reveal>
    </section>
  );
}
