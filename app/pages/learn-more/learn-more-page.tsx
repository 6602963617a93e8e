import { useMessages } from '../../language/messages.ts';
import { ClosingCall } from '../parts/closing-call.tsx';
import { Figures } from '../parts/figures.tsx';
import { Intro } from '../parts/intro.tsx';
import { Reveal } from '../parts/reveal.tsx';
import { Rings } from '../parts/rings.tsx';
import { useFigures } from '../parts/use-figures.ts';
import { CallPicture } from '../pictures/call-picture.tsx';
import { CvPicture } from '../pictures/cv-picture.tsx';
import { ResultPicture } from '../pictures/result-picture.tsx';
import { RingPicture } from '../pictures/ring-picture.tsx';
import { Stage } from '../pictures/stage.tsx';
import { BuyersQuestions } from './buyers-questions.tsx';
import { Comparison } from './comparison.tsx';
import { Fairs } from './fairs.tsx';
import classes from './learn-more-page.module.css';

export default function LearnMorePage() {
  const { learnMore, shell } = useMessages();
  const figures = useFigures(['pipeline', 'screening', 'satisfaction']);
  const { eyebrow, heading, lead, features, impact, closing } = learnMore;
  const pictured = [
    { ...features.calls, Picture: RingPicture },
    { ...features.screening, Picture: ResultPicture },
    { ...features.cv, Picture: CvPicture },
  ];
  return (
    <>
      <section className={`container ${classes.opening}`}>
        <Intro level="page" eyebrow={eyebrow} heading={heading} lead={lead} />
        <div className={classes.call}>
          <Rings />
          <CallPicture />
        </div>
        <Comparison />
      </section>
      <div className={`container ${classes.features}`}>
        {pictured.map(({ Picture, text, ...intro }) => (
          <Reveal key={intro.heading} className={classes.feature}>
            <Intro level="section" lead={text} {...intro} />
            <Stage className={classes.picture}>
              <Picture />
            </Stage>
          </Reveal>
        ))}
      </div>
      <Fairs />
      <BuyersQuestions />
      {figures.length > 0 && (
        <section className={`on-pine ${classes.impact}`}>
          <Reveal className="container">
            <Intro level="section" heading={impact} />
            <Figures figures={figures} />
          </Reveal>
        </section>
      )}
      <ClosingCall {...closing} contactLabel={shell.actions.contactSales} />
    </>
  );
}
