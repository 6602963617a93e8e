import { use, useState } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { LanguagesContext } from '../language/visit-language.tsx';
import type { KioskTablet } from '../settings/settings.ts';
import { useLaterScreens } from '../use-later-screens.ts';
import { AttractScreen } from './attract-screen.tsx';
import type { Task } from './task.ts';

/** One person's time at the tablet. Returning to the start screen begins a new visit. */
export function Visit({ tablet, onEnd }: { tablet: KioskTablet; onEnd: () => void }) {
  const { locale } = useMessages();
  const languages = use(LanguagesContext);
  const later = useLaterScreens();
  const [task, setTask] = useState<Task>();

  const begin = (chosen: Task) => {
    // Choosing it keeps the language, should a check-in bring the event another default.
    languages?.choose(chosen === 'staff' ? 'en' : locale);
    setTask(chosen);
  };

  return (
    <>
      {!(task && later) && (
        <AttractScreen settings={tablet.settings} onChoose={begin} onReset={onEnd} />
      )}
      {later && <later.TaskScreens tablet={tablet} task={task} onEnd={onEnd} />}
    </>
  );
}
