import { defineFeature } from '../define-feature.ts';
import { contentSources } from './content-sources.ts';
import { demoCallRoute } from './demo-call-route.ts';
import { MAX_DURATION_SECONDS } from './recruiter.ts';
import { demoSettingsSchema, isDemoSetUp, type DemoSettings } from './settings.ts';
import { setupCommand } from './setup-command.ts';

export const demo = defineFeature({
  settings: demoSettingsSchema,
  commands: [setupCommand],
  create: (services, settings) => ({
    routes: [demoCallRoute(services, settings)],
    contentSources: contentSources(settings),
    publicConfig: () => ({
      demo: isDemoSetUp(settings) ? { maxDurationSeconds: MAX_DURATION_SECONDS } : null,
    }),
    start: () => halfSetUpWarning(settings),
  }),
});

function halfSetUpWarning({ VAPI_PUBLIC_KEY, VAPI_ASSISTANT_ID }: DemoSettings): string[] {
  if (Boolean(VAPI_PUBLIC_KEY) === Boolean(VAPI_ASSISTANT_ID)) return [];
  const missing = VAPI_PUBLIC_KEY ? 'VAPI_ASSISTANT_ID' : 'VAPI_PUBLIC_KEY';
  return [`The live demo is off until ${missing} is set. See "hirebell voice setup".`];
}
