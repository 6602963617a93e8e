import { IconFileCheck, IconMessages, IconPhoneCall } from '@tabler/icons-react';
import { pictures } from '../../content.ts';
import { Drawing } from './drawing.tsx';
import paper from './paper.module.css';
import classes from './ring-picture.module.css';
import { VoiceBars } from './voice-bars.tsx';

const { description, received, ringing, answered } = pictures.ring;

const MOMENTS = [
  { ...received, Icon: IconFileCheck, isCall: false },
  { ...ringing, Icon: IconPhoneCall, isCall: true },
  { ...answered, Icon: IconMessages, isCall: false },
];

export function RingPicture() {
  return (
    <Drawing description={description} className={classes.moments}>
      {MOMENTS.map(({ title, time, Icon, isCall }) => (
        <div key={time} className={isCall ? `on-pine ${classes.call}` : paper.paper}>
          <Icon stroke={1.8} />
          <p>
            <b>{title}</b> <small>{time}</small>
          </p>
          {isCall && <VoiceBars />}
        </div>
      ))}
    </Drawing>
  );
}
