import { useMessages } from '../../language/messages.ts';
import { Intro } from '../parts/intro.tsx';
import { Reveal } from '../parts/reveal.tsx';
import classes from './sections.module.css';

export function Fairs() {
  const { kiosk, desk, ...intro } = useMessages().learnMore.fairs;
  return (
    <section className={`container ${classes.fairs}`}>
      <Intro level="section" {...intro} />
      <Reveal className={classes.pair}>
        {Object.entries({ 'kiosk-form': kiosk, desk }).map(([file, caption]) => (
          <figure key={file}>
            <img src={`/pictures/${file}.webp`} alt="" width={1280} height={700} loading="lazy" />
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </Reveal>
    </section>
  );
}
