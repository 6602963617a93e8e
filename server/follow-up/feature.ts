import { defineFeature } from '../feature.ts';
import type { JobHandler } from '../jobs/job.ts';
import { applicantRoutes } from './applicant/routes.ts';
import { consentText } from '../screening/calls/assistant.ts';
import { decideJob } from '../screening/calls/decide-job.ts';
import { dialJob } from '../screening/calls/dial-job.ts';
import { followJob } from '../screening/calls/follow-job.ts';
import { forgetJob } from '../screening/calls/forget-job.ts';
import { reportRoute } from '../screening/calls/report-route.ts';
import { createContext, type Context } from './context.ts';
import { applicantEmailJob } from '../email/applicant-email.ts';
import { staffAlertJob } from '../email/staff-alerts.ts';
import { followUpHooks } from './hooks.ts';
import type { JobType } from './jobs.ts';
import { followUpSettingsSchema } from './settings.ts';
import { callRoutes } from './staff/call-routes.ts';
import { jobRoutes } from './staff/job-routes.ts';
import { overviewRoute } from './staff/overview-route.ts';
import { linkedCvRoute } from '../destinations/webhook/cv-links.ts';
import { webhookJob } from '../destinations/webhook/webhook-job.ts';

function jobHandlers(context: Context): Partial<Record<JobType, JobHandler>> {
  const { receiver, mailer, calling } = context;
  return {
    ...(receiver && { webhook: webhookJob(context, receiver) }),
    ...(mailer && {
      'applicant-email': applicantEmailJob(context, mailer),
      'staff-alert': staffAlertJob(context, mailer),
    }),
    ...(calling && {
      'call-dial': dialJob(context, calling),
      'call-follow': followJob(context, calling),
      'call-decide': decideJob(context),
      'call-forget': forgetJob(calling),
    }),
  };
}

function bannerLines({ receiver, mailer, calling, settings, publicUrl }: Context): string[] {
  const hasLocalLinks = (mailer ?? receiver) !== null && !settings.PUBLIC_URL;
  return [
    calling && `  Calls  on, to numbers in ${calling.countries.join(', ')}`,
    mailer && `  Email  on, from ${mailer.from()}`,
    receiver && `  ATS    on, posting to ${new URL(receiver.url).host}`,
    hasLocalLinks &&
      `PUBLIC_URL is not set, so links in emails and webhooks lead to ${publicUrl()}.`,
  ].filter((line) => typeof line === 'string');
}

export const followUp = defineFeature({
  settings: followUpSettingsSchema,
  create(services, settings) {
    const context = createContext(services, settings);
    const { calling, company } = context;
    return {
      routes: [
        reportRoute(context),
        linkedCvRoute(context),
        ...applicantRoutes(context),
        overviewRoute(context),
        ...callRoutes(context),
        ...jobRoutes(context),
      ],
      jobs: jobHandlers(context),
      hooks: followUpHooks(context),
      publicConfig: () => ({
        calling: calling && { consentText: consentText({ ...calling, company }) },
      }),
      start: () => Promise.resolve(bannerLines(context)),
    };
  },
});
