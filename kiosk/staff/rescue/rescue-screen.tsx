import { IconDownload } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { generatePassphrase } from '../../../app/rescue/passphrase.ts';
import type { RescuePart } from '../../../app/rescue/write-rescue.ts';
import type { Entry } from '../../../sw/outbox/entry.ts';
import { readBytes } from '../../../sw/outbox/read-outbox.ts';
import { loadRescueWriter } from '../../device/large-modules.ts';
import { BackButton } from '../../layout/back-button.tsx';
import { Button } from '../../layout/button.tsx';
import { Card } from '../../layout/card.tsx';
import layout from '../../layout/layout.module.css';
import { Mark, Row, Rows } from '../../layout/rows.tsx';
import { Screen, ScreenTitle } from '../../layout/screen.tsx';
import { explainFailure, useTask } from '../../layout/use-task.ts';
import classes from './rescue-screen.module.css';

/** One for as long as the app is open: the panel locks itself while staff are at the laptop. */
const passphrase = generatePassphrase();

const DOWNLOAD_START_MS = 60_000;

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

interface RescueScreenProps {
  tabletName: string;
  entries: Entry[];
  onDone: () => void;
}

export function RescueScreen({ tabletName, entries, onDone }: RescueScreenProps) {
  const [parts, setParts] = useState<RescuePart[]>([]);
  const [saved, setSaved] = useState<RescuePart[]>([]);
  const { busy, run } = useTask();

  useEffect(() => {
    loadRescueWriter().then(
      ({ planRescue }) => setParts(planRescue({ tabletName, passphrase, entries, readBytes })),
      explainFailure,
    );
  }, [tabletName, entries]);

  async function save(part: RescuePart) {
    download(await part.write(), part.fileName);
    setSaved([...saved, part]);
  }

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead="For a tablet that cannot get online. Nothing is deleted here, and a later sync makes no duplicates.">
        Rescue file
      </ScreenTitle>
      <Card title="1. Write down the passphrase">
        <code className={classes.passphrase}>{passphrase}</code>
        <p className={layout.muted}>
          It is stored nowhere, and the file cannot be opened without it.
        </p>
      </Card>
      <Card title="2. Save it, then import it in the desk">
        <Rows>
          {parts.map((part, index) => (
            <Row
              key={part.fileName}
              title={part.entryCount === 1 ? '1 entry' : `${part.entryCount} entries`}
              mark={saved.includes(part) && <Mark tone="good" label="Saved" />}
              actions={
                <Button
                  variant="primary"
                  icon={IconDownload}
                  aria-disabled={busy}
                  onClick={() => run(() => save(part))}
                >
                  Save part {index + 1} of {parts.length}
                </Button>
              }
            >
              {part.fileName}
            </Row>
          ))}
        </Rows>
        <output className={layout.muted}>
          {busy
            ? 'Encrypting. Keep this open.'
            : 'Move it to a laptop by cable, AirDrop or Quick Share.'}
        </output>
      </Card>
    </Screen>
  );
}
