import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { getTeam } from '../../../../server/contract/desk/accounts.ts';
import { requireSecondFactor } from '../../../../server/contract/desk/second-factor.ts';
import type { Output } from '../../../api/request.ts';
import { Card } from '../../../ui/card.tsx';
import { AutoSaveSwitch } from '../../follow-up/auto-save-switch.tsx';
import { useStaff } from '../../use-staff.ts';
import { write } from '../../write.ts';
import { FactorDialog } from './factor-dialog.tsx';

export function RequirementCard({ team }: { team: Output<typeof getTeam> }) {
  const { members, isSecondFactorRequired } = team;
  const hasOwn = useStaff().secondFactor.isOn;
  const [isSettingUp, { open, close }] = useDisclosure();
  const withOne = members.filter(({ hasSecondFactor }) => hasSecondFactor).length;
  return (
    <Card
      title="Second factor"
      description={`A code from a phone, as well as the password. Set up by ${withOne} of ${members.length}.`}
      actions={
        !hasOwn && (
          <Button variant="default" onClick={open}>
            Set up yours
          </Button>
        )
      }
    >
      <AutoSaveSwitch
        label="Require it of everyone"
        description={
          hasOwn
            ? 'Whoever has none must set one up before they see anything more, even if they are signed in.'
            : 'Set up your own first.'
        }
        isOn={isSecondFactorRequired}
        isDisabled={!hasOwn}
        save={(isRequired) => write(requireSecondFactor, { json: { isRequired } })}
      />
      {isSettingUp && <FactorDialog onClose={close} />}
    </Card>
  );
}
