import { defineFeature } from '../define-feature.ts';
import { clearFault } from '../jobs/faults.ts';
import { contentSources } from './content-sources.ts';
import { demoCallRoute } from './demo-call-route.ts';
import { CALL_FAULT, demoOutcomeRoute, START_FAULT } from './demo-health.ts';
import { MAX_DURATION_SECONDS } from './recruiter.ts';
import { demoSettingsSchema, isDemoSetUp, type DemoSettings } from './settings.ts';
import { setupCommand } from './setup-command.ts';

export const demo = defineFeature({
  settings: demoSettingsSchema,
  commands: [setupCommand],
  create: (services, settings) => ({
    routes: [demoCallRoute(services, settings), demoOutcomeRoute(services)],
    contentSources: contentSources(settings),
    pageData: () => (isDemoSetUp(settings) ? { services: { demo: true } } : {}),
    publicConfig: () => ({
      demo: isDemoSetUp(settings) ? { maxDurationSeconds: MAX_DURATION_SECONDS } : null,
    }),
    async start() {
      if (isDemoSetUp(settings)) return [];
      for (const fault of [START_FAULT, CALL_FAULT]) await clearFault(services.store.db, fault);
      return halfSetUpWarning(settings);
    },
  }),
});

function halfSetUpWarning({ VAPI_PUBLIC_KEY, VAPI_ASSISTANT_ID }: DemoSettings): string[] {
  if (Boolean(VAPI_PUBLIC_KEY) === Boolean(VAPI_ASSISTANT_ID)) return [];
  const missing = VAPI_PUBLIC_KEY ? 'VAPI_ASSISTANT_ID' : 'VAPI_PUBLIC_KEY';
  return [`The live demo is off until ${missing} is set. See "hirebell voice setup".`];
}
