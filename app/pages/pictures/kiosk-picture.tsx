import { IconShieldCheck, IconWifiOff } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { LogoMark } from '../../shell/logo.tsx';
import { Drawing } from './drawing.tsx';
import classes from './kiosk-picture.module.css';

export function KioskPicture() {
  const { description, network, heading, action, waiting } = useMessages().pictures.kiosk;
  return (
    <Drawing description={description} className={classes.frame}>
      <div className={classes.tablet}>
        <div className={classes.bar}>
          <LogoMark />
          <span>
            <IconWifiOff size="1.2em" />
            {network}
          </span>
        </div>
        <strong>{heading}</strong>
        <span className={classes.action}>{action}</span>
        <span className={classes.waiting}>
          <IconShieldCheck size="1.4em" />
          {waiting}
        </span>
      </div>
    </Drawing>
  );
}
