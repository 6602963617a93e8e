import type { RouterContext } from '@koa/router';
import * as templates from '../../contract/desk/letter-templates.ts';
import * as operations from '../../contract/desk/letters.ts';
import { MEGABYTE } from '../../contract/format-size.ts';
import { LOCALES } from '../../contract/locales.ts';
import { mailAddress, storable } from '../../contract/typed-text.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { idempotencyKey } from '../../http/idempotency-key.ts';
import { route, type Route } from '../../http/route.ts';
import { renderText } from '../render.ts';
import type { Context } from './context.ts';
import { queueMailing, undo, waitingMailings } from './mailings.ts';
import { planLetters } from './plan.ts';
import { readTemplate, writeTemplate } from './templates.ts';

/** Base64 takes a third more, and the texts need room too. */
const MAX_REQUEST_BYTES = operations.MAX_ATTACHMENT_BYTES * 1.5 + MEGABYTE;

function templateParams({ params }: RouterContext) {
  const kind = templates.TEMPLATE_KINDS.find((one) => one === params.kind);
  const locale = LOCALES.find((one) => one === params.locale);
  if (!kind || !locale) throw notFound('template');
  return { kind, locale };
}

export function letterRoutes(context: Context, isMailOn: boolean): Route[] {
  const { store } = context;
  return [
    route(operations.previewLetters, async ({ body, staff }) => {
      const replyTo = body.replyTo ?? staff.email;
      const { letters, leftOut } = await planLetters(context, store.db, { ...body, replyTo });
      return {
        isMailOn,
        replyTo: replyTo ?? null,
        leftOut,
        letters: letters.map(({ person, letter }) => ({
          applicationIds: person.map(({ id }) => id),
          name: person[0].name,
          to: mailAddress(person[0].email),
          locale: person[0].locale,
          subject: letter.subject,
          text: renderText(letter),
        })),
      };
    }),
    route(
      operations.sendLetters,
      ({ ctx, body, staff }) => {
        if (isMailOn) return queueMailing(context, staff, idempotencyKey(ctx), body);
        throw new ApiError('conflict', 'Nothing was sent: no mail server is set up (SMTP_URL).');
      },
      { maxJsonBytes: MAX_REQUEST_BYTES },
    ),
    route(operations.listWaitingMailings, async ({ staff }) => ({
      items: await waitingMailings(context, staff),
    })),
    route(operations.undoMailing, ({ ctx }) =>
      undo(context, storable(ctx.params.key ?? '').toLowerCase()),
    ),

    route(templates.listTemplates, async () => ({
      items: await Promise.all(
        templates.TEMPLATE_KINDS.flatMap((kind) =>
          LOCALES.map((locale) => readTemplate(store.db, { kind, locale })),
        ),
      ),
    })),
    route(templates.getTemplate, ({ ctx }) => readTemplate(store.db, templateParams(ctx))),
    route(templates.saveTemplate, ({ ctx, body }) =>
      writeTemplate(store, templateParams(ctx), body),
    ),
  ];
}
