import { isDecidedByPerson } from '../contract/follow-up/screening.ts';
import type { Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import { findObstacle } from './calls/obstacles.ts';
import type { Context } from './context.ts';
import { openQuestions } from './open-questions.ts';
import { cvRulesOf, planFor } from './plan.ts';
import {
  findScreening,
  queueCall,
  queueDecision,
  setScreening,
  updateScreening,
} from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const UNREACHABLE = 'With no call and no email, a person must ask the screening questions.';

export async function beginScreening(context: Context, locked: Locked<ScreeningTables>) {
  const { trx, note } = locked;
  const form = await context.records.filledForm(locked);
  const application = { ...form, status: 'new', erasureRequestedAt: null };
  const { opening, source, callConsent } = application;
  const plan = await planFor(context, trx, application);
  const shown = opening && (await context.lookups.opening(trx, opening.openingId, opening.version));
  const isAsked = plan.questions.length === 0 ? 1 : 0;
  const hasQuestions = openQuestions(application, { is_asked: isAsked }, plan).length > 0;
  await setScreening(context, locked, source === 'site' ? 'writing' : 'awaiting-release', {
    is_asked: isAsked,
    has_link: hasQuestions && source !== 'kiosk' ? 1 : 0,
    cv_rules: cvRulesOf(shown ?? plan),
  });

  if (context.calling && !callConsent) {
    await note('call-declined', 'No call: the applicant did not agree to one.');
  }
  if (source !== 'site') {
    if (context.calling) await note('call-held', 'It waits for a recruiter to release it.');
  } else if (hasQuestions && context.calling && callConsent) await queueCall(context, locked);
  else if (isAsked) await queueDecision(context, locked);
}

export const mayGoOn = ({ status, erasureRequestedAt }: Application) =>
  !erasureRequestedAt && !isDecidedByPerson(status);

/** Lets a fair's application go on: to its call, to written answers, or straight to the rules. */
export async function releaseHeld(
  context: Context,
  locked: Locked<ScreeningTables>,
  application: Application,
) {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  if (!screening) return;
  const plan = await planFor(context, trx, application);
  const isOpen = !screening.written_at && openQuestions(application, screening, plan).length > 0;
  if (isOpen && application.callConsent && !(await findObstacle(context, trx, application))) {
    return queueCall(context, locked);
  }
  if (!isOpen || screening.is_asked) {
    await updateScreening(locked, { is_asked: 1 });
    return queueDecision(context, locked);
  }
  await setScreening(context, locked, 'writing', {
    note: context.lookups.emailSetup ? null : UNREACHABLE,
  });
  await context.emit(locked, 'writingOffered');
}
