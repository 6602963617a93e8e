import { IconMicrophone, IconPhone, IconVolume } from '@tabler/icons-react';
import { pictures } from '../../content.ts';
import { LogoMark } from '../../shell/logo.tsx';
import { Drawing } from './drawing.tsx';
import classes from './call-picture.module.css';
import { VoiceBars } from './voice-bars.tsx';

export function CallPicture() {
  const { description, caller, status, lines } = pictures.call;
  return (
    <Drawing description={description} className={`on-pine ${classes.phone}`}>
      <LogoMark />
      <strong>{caller}</strong>
      <small>{status}</small>
      <div className={classes.voice}>
        <VoiceBars />
      </div>
      {lines.map(({ from, text }) => (
        <p key={text} data-from={from}>
          {text}
        </p>
      ))}
      <div className={classes.controls}>
        <IconMicrophone />
        <IconPhone className={classes.hangUp} />
        <IconVolume />
      </div>
    </Drawing>
  );
}
