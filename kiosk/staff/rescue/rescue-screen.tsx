import { Button, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { reportUnexpectedError } from '../../../app/api/query-client.ts';
import { generatePassphrase } from '../../../app/rescue/passphrase.ts';
import { saveFile } from '../../../app/rescue/save-file.ts';
import type { RescuePart } from '../../../app/rescue/write-rescue.ts';
import { Card } from '../../../app/ui/card.tsx';
import { List, ListItem } from '../../../app/ui/list.tsx';
import { useSingleRun } from '../../../app/ui/use-single-run.ts';
import type { Entry } from '../../../sw/outbox/entry.ts';
import { readBytes } from '../../../sw/outbox/read-outbox.ts';
import { loadRescueWriter } from '../../device/lazy-modules.ts';
import { BackButton } from '../../layout/back-button.tsx';
import { Screen, ScreenTitle } from '../../layout/screen.tsx';
import { StatusIcon } from '../../layout/status-icon.tsx';
import classes from './rescue-screen.module.css';

/** The same until the app closes, because the panel may lock while staff are at the laptop. */
const passphrase = generatePassphrase();

interface RescueScreenProps {
  tabletName: string;
  entries: Entry[];
  onDone: () => void;
}

export function RescueScreen({ tabletName, entries, onDone }: RescueScreenProps) {
  const [parts, setParts] = useState<RescuePart[]>([]);
  const [saved, setSaved] = useState<RescuePart[]>([]);

  useEffect(() => {
    loadRescueWriter().then(
      ({ planRescue }) => setParts(planRescue({ tabletName, passphrase, entries, readBytes })),
      reportUnexpectedError,
    );
  }, [tabletName, entries]);

  const save = useMutation({
    mutationFn: async (part: RescuePart) => saveFile(await part.write(), part.fileName),
    onSuccess: (_, part) => setSaved((earlier) => [...earlier, part]),
  });
  const savePart = useSingleRun(save);

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead="For a tablet that cannot get online. Nothing is deleted here, and a later sync makes no duplicates.">
        Rescue file
      </ScreenTitle>
      <Card title="1. Write down the passphrase">
        <code className={classes.passphrase}>{passphrase}</code>
        <Text c="dimmed">It is stored nowhere, and the file cannot be opened without it.</Text>
      </Card>
      <Card title="2. Save it, then import it in the desk">
        <List>
          {parts.map((part, index) => (
            <ListItem
              key={part.fileName}
              title={part.entryCount === 1 ? '1 entry' : `${part.entryCount} entries`}
              titleAs="h3"
              icon={saved.includes(part) && <StatusIcon status="good" label="Saved" />}
              detail={part.fileName}
            >
              <Button
                variant="filled"
                size="md"
                ml="auto"
                leftSection={<IconDownload aria-hidden />}
                aria-disabled={save.isPending}
                onClick={() => savePart(part)}
              >
                Save part {index + 1} of {parts.length}
              </Button>
            </ListItem>
          ))}
        </List>
        <Text component="output" c="dimmed">
          {save.isPending
            ? 'Encrypting. Keep this open.'
            : 'Move it to a laptop by cable, AirDrop or Quick Share.'}
        </Text>
      </Card>
    </Screen>
  );
}
