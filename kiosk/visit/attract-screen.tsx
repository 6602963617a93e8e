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
import { useMessages } from '../../app/language/messages.ts';
import { enterFullScreen } from '../device/full-screen.ts';
import { UpdateWhenIdle } from '../device/update-when-idle.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { ReaderProgress } from '../scan/reader-progress.tsx';
import { useReaderStatus } from '../scan/reader/status.ts';
import type { Settings } from '../settings/settings.ts';
import { useLaterScreens } from '../use-later-screens.ts';
import classes from './attract-screen.module.css';
import type { Task } from './task.ts';

const STEPS = [
  ['person', IconUser],
  ['cv', IconFileCv],
  ['reply', IconPhoneCall],
] as const;

interface AttractScreenProps {
  settings: Settings;
  onChoose: (task: Task) => void;
  onReset: () => void;
}

export function AttractScreen({ settings, onChoose, onReset }: AttractScreenProps) {
  const { kiosk, scan } = useMessages();
  const words = kiosk.start;
  const later = useLaterScreens();
  const isReaderReady = 'seconds' in useReaderStatus();
  const canScan = settings.allowScan && isReaderReady;
  const [demoUsed, setDemoUsed] = useState(false);
  // Someone talking to the recruiter touches nothing, so their words restart the idle timer.
  const [timesHeard, hear] = useReducer((times: number) => times + 1, 0);

  const choose: typeof onChoose = (task) => {
    enterFullScreen();
    onChoose(task);
  };

  return (
    <>
      <Screen
        tone="pine"
        withLanguages
        corner={
          <Button leftSection={<IconLock aria-hidden />} onClick={() => choose('staff')}>
            {words.staff}
          </Button>
        }
      >
        <div className={classes.attract}>
          <Stack w="100%" gap="lg">
            {settings.pairing && <p className={classes.event}>{settings.pairing.event.name}</p>}
            <ScreenTitle lead={words.lead}>
              {words.heading({ em: (text) => <em key="em">{text}</em> })}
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
                  {scan.start}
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
                {words.apply}
              </Button>
              <Button
                size="xl"
                flex="auto"
                mih="4.75rem"
                leftSection={<IconMessage aria-hidden />}
                onClick={() => choose('message')}
              >
                {words.message}
              </Button>
            </Group>
            {settings.allowScan && <ReaderProgress />}
          </Stack>
          {later ? (
            <later.StartDemo
              isWanted={settings.showDemo}
              isInUse={demoUsed}
              fallback={<Steps />}
              onActiveChange={() => setDemoUsed(true)}
              onVisitorHeard={hear}
            />
          ) : (
            <Steps />
          )}
        </div>
      </Screen>
      {later && demoUsed ? (
        <later.IdleReset key={timesHeard} asBanner onReset={onReset} />
      ) : (
        <UpdateWhenIdle />
      )}
    </>
  );
}

function Steps() {
  const { steps } = useMessages().kiosk.start;
  return (
    <Stack component="ol" gap={14} className={classes.steps}>
      {STEPS.map(([name, Icon]) => (
        <li key={name}>
          <Icon stroke={1.6} aria-hidden />
          <strong>{steps[name].title}</strong>
          {steps[name].text}
        </li>
      ))}
    </Stack>
  );
}
