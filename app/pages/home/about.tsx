import { IconScale, IconSpeakerphone, IconWifiOff } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { Intro } from '../parts/intro.tsx';
import { Points } from '../parts/points.tsx';
import { Reveal } from '../parts/reveal.tsx';
import { Rings } from '../parts/rings.tsx';
import { KioskPicture } from '../pictures/kiosk-picture.tsx';
import classes from './about.module.css';

export function About() {
  const { points, ...intro } = useMessages().home.about;
  return (
    <section className={`on-pine ${classes.section}`}>
      <div className={`container ${classes.columns}`}>
        <Reveal className={classes.words}>
          <Intro level="section" {...intro} />
          <Points points={points} icons={[IconSpeakerphone, IconScale, IconWifiOff]} />
        </Reveal>
        <Reveal className={classes.picture}>
          <Rings />
          <KioskPicture />
        </Reveal>
      </div>
    </section>
  );
}
