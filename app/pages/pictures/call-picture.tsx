import { IconMicrophone, IconPhone, IconVolume } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { LogoMark } from '../../shell/logo.tsx';
import { Drawing } from './drawing.tsx';
import classes from './call-picture.module.css';
import { VoiceBars } from './voice-bars.tsx';

export function CallPicture() {
  const { description, caller, status, lines } = useMessages().pictures.call;
  return (
    <Drawing description={description} className={`on-pine ${classes.phone}`}>
      <LogoMark />
      <strong>{caller}</strong>
      <small>{status}</small>
      <div className={classes.voice}>
        <VoiceBars />
      </div>
      {lines.map((text, index) => (
        <p key={text} data-from={index % 2 ? 'applicant' : 'recruiter'}>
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
