import { Stack, Textarea, TextInput } from '@mantine/core';
import { providerOf } from '../../../server/contract/identity/built-in.ts';
import type { Identity } from '../../../server/contract/identity/identity.ts';
import { changeIdentity, getIdentity } from '../../../server/contract/identity/operations.ts';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { ClaimsCard } from './claims-card.tsx';
import { ColorField } from './color-field.tsx';
import { changesIn, identityDraftSchema, readColor, toDraft } from './identity-draft.ts';
import classes from './identity.module.css';
import { LogoField } from './logo-field.tsx';
import { Preview } from './preview.tsx';

const PARAGRAPHS = { autosize: true, minRows: 3, maxRows: 14, dir: 'auto' } as const;

export function IdentityPage() {
  const identity = useOperation(getIdentity, undefined, OCCASIONAL);
  return (
    <Page
      title="Identity"
      description="Who you are on the site, tablets, posters, emails and calls."
    >
      <QueryResult query={identity}>{(saved) => <IdentityEditor saved={saved} />}</QueryResult>
    </Page>
  );
}

function IdentityEditor({ saved }: { saved: Identity }) {
  const editor = useEditor({
    source: getIdentity.path,
    schema: identityDraftSchema,
    saved: toDraft(saved),
    revision: JSON.stringify(saved),
    save: (values) => write(changeIdentity, { json: changesIn(values, toDraft(saved)) }),
    savedMessage: 'Tablets, and browsers that have been here before, take it up as an update.',
  });
  const { values, form, field, edit } = editor;
  const shown = { ...values, name: values.name.trim() || saved.name };

  return (
    <EditorForm
      editor={editor}
      saveLabel="Save identity"
      savedText="Discard your edits to see what they saved."
    >
      <Card title="Name and look">
        <div className={classes.columns}>
          <Stack gap="sm">
            <TextInput
              label="Name"
              description="Also said on calls, and in the consent to them."
              dir="auto"
              {...field('name')}
            />
            <LogoField
              logo={values.logo}
              error={form.errors.logo}
              onChange={(logo) => edit({ logo })}
            />
            <ColorField {...field('color')} onReset={() => edit({ color: '' })} />
            <TextInput
              label="Powered by"
              placeholder={providerOf({ name: shown.name, provider: '' })}
              dir="auto"
              {...field('provider')}
            />
            <TextInput
              label="Booking link"
              description="Where Book a Demo leads. With none, it opens Contact."
              inputMode="url"
              {...field('bookingUrl')}
            />
          </Stack>
          <Preview {...shown} color={readColor(values.color)} />
        </div>
      </Card>
      <Card title="Legal details" description="Shown as you write them, in every language.">
        <TextInput
          label="Legal name"
          description="The privacy notice names this as responsible for applicants’ data."
          placeholder={shown.name}
          dir="auto"
          {...field('legalName')}
        />
        <Textarea label="Address" {...PARAGRAPHS} {...field('address')} />
        <TextInput
          label="Privacy contact"
          description="An email address, or another way to reach whoever answers for privacy."
          dir="auto"
          {...field('privacyContact')}
        />
        <Textarea
          label="Added privacy text"
          description="Ends the notice. The place for your legal basis and your supervisory authority."
          {...PARAGRAPHS}
          {...field('privacyText')}
        />
        <Textarea
          label="Imprint"
          description="With any text here, the footer links to a page of your legal name, your address and this."
          {...PARAGRAPHS}
          {...field('imprint')}
        />
      </Card>
      <ClaimsCard editor={editor} />
    </EditorForm>
  );
}
