import { Box, Button, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  confirmSecondFactor,
  offerSecondFactor,
} from '../../../../server/contract/desk/second-factor.ts';
import { request, type Output } from '../../../api/request.ts';
import { QrCode } from '../../../cv-link/qr-code.tsx';
import { Form } from '../../../ui/form.tsx';
import { SUNKEN } from '../../parts/written-text.tsx';
import { write } from '../../write.ts';
import { CodeField } from './code-field.tsx';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { takeFocus } from './take-focus.ts';

type Offer = Output<typeof offerSecondFactor>;

interface Props {
  /** Whether there is a second factor already, which this one replaces. */
  isOn: boolean;
  lead: string;
  onOffer?: () => void;
  onDone: () => void;
}

/** The password, then the QR code, then the recovery codes. Until the last, nothing has changed. */
export function SetUp({ isOn, lead, onOffer, onDone }: Props) {
  const [offer, setOffer] = useState<Offer>();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (offer) return <Scan offer={offer} onConfirmed={setCodes} />;
  return (
    <>
      <p>{lead}</p>
      <ProofForm
        needsCode={isOn}
        button="Continue"
        onProof={async (json) => {
          setOffer(await request(offerSecondFactor, { json }));
          onOffer?.();
        }}
      />
    </>
  );
}

function Scan({ offer, onConfirmed }: { offer: Offer; onConfirmed: (codes: string[]) => void }) {
  const form = useForm({ initialValues: { code: '' } });
  const confirm = useMutation({
    mutationFn: (json: typeof form.values) => write(confirmSecondFactor, { json }),
    onSuccess: ({ recoveryCodes }) => onConfirmed(recoveryCodes),
  });
  return (
    <>
      <p>
        Scan this with an authenticator app. If the app is on this device,{' '}
        <a href={offer.uri}>open it there</a>.
      </p>
      <Box w={200} mx="auto" bdrs={10} lh={0} style={{ overflow: 'hidden' }}>
        <QrCode text={offer.uri} label="QR code for your authenticator app" />
      </Box>
      <div>
        Or type this key into the app:
        <Text
          component="code"
          display="block"
          ff="monospace"
          fz={14}
          ta="center"
          mt={4}
          p="xs"
          {...SUNKEN}
          style={{ userSelect: 'all', whiteSpace: 'normal' }}
        >
          {offer.secret.replace(/.{4}\B/g, '$& ')}
        </Text>
      </div>
      <Form form={form} mutation={confirm}>
        <CodeField
          description="The six digits that the app then shows."
          inputMode="numeric"
          ref={takeFocus}
          {...form.getInputProps('code')}
        />
        <Button type="submit" size="md" mt="xs" loading={confirm.isPending}>
          Turn on
        </Button>
      </Form>
    </>
  );
}
