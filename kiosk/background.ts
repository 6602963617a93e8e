// What runs beside the screens: the sender, the worker and the search for updates.
import { runOffline } from '../app/offline/run-offline.ts';
import { rememberWaitingApplicants } from './staff/applicants/applicant-cache.ts';

// This must come before the sender starts, because delivering an entry erases its name.
void rememberWaitingApplicants();
runOffline();
