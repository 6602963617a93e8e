import { IconFileCheck, IconMessages, IconPhoneCall } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { Drawing } from './drawing.tsx';
import paper from './paper.module.css';
import classes from './ring-picture.module.css';
import { VoiceBars } from './voice-bars.tsx';

const MOMENTS = [
  { name: 'received', time: '09:41:02', Icon: IconFileCheck, isCall: false },
  { name: 'ringing', time: '09:41:09', Icon: IconPhoneCall, isCall: true },
  { name: 'answered', time: '09:41:15', Icon: IconMessages, isCall: false },
] as const;

export function RingPicture() {
  const { ring } = useMessages().pictures;
  return (
    <Drawing description={ring.description} className={classes.moments}>
      {MOMENTS.map(({ name, time, Icon, isCall }) => (
        <div key={time} className={isCall ? `on-pine ${classes.call}` : paper.paper}>
          <Icon stroke={1.8} />
          <p>
            <b>{ring[name]}</b> <small>{time}</small>
          </p>
          {isCall && <VoiceBars />}
        </div>
      ))}
    </Drawing>
  );
}
