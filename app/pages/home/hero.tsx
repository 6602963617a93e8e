import { Link } from 'react-router-dom';
import { DemoCard } from '../../demo/demo-card.tsx';
import { useMessages } from '../../language/messages.ts';
import { BookDemoLink } from '../../shell/book-demo-link.tsx';
import { buttonClass } from '../../shell/button-class.ts';
import { Figures } from '../parts/figures.tsx';
import { Intro } from '../parts/intro.tsx';
import { Rings } from '../parts/rings.tsx';
import { useFigures } from '../parts/use-figures.ts';
import classes from './hero.module.css';

export function Hero() {
  const { home, shell } = useMessages();
  const figures = useFigures(['pipeline', 'screening', 'hiring', 'availability']);
  const { eyebrow, heading, lead } = home.hero;
  const [firstLine, secondLine] = heading;
  return (
    <section className={`container ${classes.hero}`}>
      <Intro
        level="hero"
        eyebrow={eyebrow}
        heading={
          <>
            {firstLine} <span className={classes.secondLine}>{secondLine}</span>
          </>
        }
        lead={lead}
      >
        <BookDemoLink />
        <Link to="/learn-more" className={buttonClass('secondary')}>
          {shell.actions.learnMore}
        </Link>
      </Intro>
      <div className={classes.demo}>
        <Rings />
        <DemoCard />
      </div>
      {figures.length > 0 && (
        <div className={classes.figures}>
          <Figures figures={figures} />
        </div>
      )}
    </section>
  );
}
