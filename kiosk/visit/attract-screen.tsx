import { Button, Group, Stack } from '@mantine/core';
import {
  IconArrowRight,
  IconFileCv,
  IconLock,
  IconMessage,
  IconPhoneCall,
  IconScan,
  IconUser,
} from '@tabler/icons-react';
import { useReducer, useState } from 'react';
import { DemoCard } from '../../app/demo/demo-card.tsx';
import { enterFullScreen } from '../device/full-screen.ts';
import { UpdateWhenIdle } from '../device/update-when-idle.tsx';
import { IdleReset } from '../idle/idle-reset.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { ReaderProgress } from '../scan/reader-progress.tsx';
import { useReaderStatus } from '../scan/reader/status.ts';
import type { Settings } from '../settings/settings.ts';
import classes from './attract-screen.module.css';
import { useDemoAvailable } from './use-demo-available.ts';

const STEPS = [
  { icon: IconUser, title: 'Say who you are', text: 'No account, no password.' },
  { icon: IconFileCv, title: 'Add your CV', text: 'A paper copy is fine.' },
  { icon: IconPhoneCall, title: 'Hear from us', text: 'We follow up after today.' },
];

interface AttractScreenProps {
  settings: Settings;
  onChoose: (task: 'scan' | 'application' | 'message' | 'staff') => void;
  onReset: () => void;
}

export function AttractScreen({ settings, onChoose, onReset }: AttractScreenProps) {
  const isDemoAvailable = useDemoAvailable(settings.showDemo);
  const isReaderReady = 'seconds' in useReaderStatus();
  const canScan = settings.allowScan && isReaderReady;
  const [demoUsed, setDemoUsed] = useState(false);
  // Someone talking to the recruiter touches nothing, so their words restart the idle timer.
  const [timesHeard, hear] = useReducer((times: number) => times + 1, 0);
  // A demo in use stays on screen when the connection drops, to show its own error.
  const withDemo = isDemoAvailable || demoUsed;

  const choose: typeof onChoose = (task) => {
    enterFullScreen();
    onChoose(task);
  };

  return (
    <>
      <Screen
        tone="pine"
        corner={
          <Button leftSection={<IconLock aria-hidden />} onClick={() => choose('staff')}>
            Staff
          </Button>
        }
      >
        <div className={classes.attract} data-with-demo={withDemo}>
          <Stack w="100%" gap="lg">
            {settings.pairing && <p className={classes.event}>{settings.pairing.event.name}</p>}
            <ScreenTitle lead="It takes about a minute.">
              Your next job <em>starts here.</em>
            </ScreenTitle>
            <Group gap={14} mt={8}>
              {canScan && (
                <Button
                  variant="filled"
                  w="100%"
                  mih="4.75rem"
                  fz="1.875rem"
                  size="xl"
                  leftSection={<IconScan aria-hidden />}
                  onClick={() => choose('scan')}
                >
                  Scan my CV
                </Button>
              )}
              <Button
                {...(!canScan && { variant: 'filled', fz: '1.875rem' })}
                flex="3 1 auto"
                mih="4.75rem"
                size="xl"
                rightSection={<IconArrowRight aria-hidden />}
                onClick={() => choose('application')}
              >
                Apply now
              </Button>
              <Button
                size="xl"
                flex="auto"
                mih="4.75rem"
                leftSection={<IconMessage aria-hidden />}
                onClick={() => choose('message')}
              >
                Leave a message
              </Button>
            </Group>
            {settings.allowScan && <ReaderProgress />}
          </Stack>
          {withDemo ? (
            <DemoCard withoutLinks onActiveChange={() => setDemoUsed(true)} onVisitorHeard={hear} />
          ) : (
            <Steps />
          )}
        </div>
      </Screen>
      {demoUsed ? <IdleReset key={timesHeard} asBanner onReset={onReset} /> : <UpdateWhenIdle />}
    </>
  );
}

function Steps() {
  return (
    <Stack component="ol" gap={14} className={classes.steps}>
      {STEPS.map(({ icon: Icon, title, text }) => (
        <li key={title}>
          <Icon stroke={1.6} aria-hidden />
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </Stack>
  );
}
