import type { AtsJob } from '../../contract/destinations/rules.ts';
import type { Application, Message } from '../../records/model.ts';
import type { Call, Manners } from './call.ts';
import type { CvFile, Note } from './contents.ts';
import type { Step } from './steps.ts';

interface Sending<Sent> {
  record: Sent;
  /** The address for mail, by which the person is found there. */
  email: string;
  note: Note;
  call: Call;
  step: Step;
}

export type MessageSending = Sending<Message>;

export interface ApplicationSending extends Sending<Application> {
  jobId: string;
  /** The one in use, or null while it is to follow. */
  cv: CvFile | null;
}

export interface Api<Sent> extends Manners {
  /** Tries the key without writing, and gives the open jobs, if it has such a thing. */
  test: (call: Call) => Promise<AtsJob[]>;
  /** Takes every step. It runs again after a failure, and for a later CV. */
  send: (sending: Sent) => Promise<void>;
}

/** An ATS or a CRM. It says what each step is, and `toDestination` does the rest. */
export type Connector = {
  /** It is stored, so it never changes. */
  name: string;
  title: string;
  /** The settings without which it has no `api`. */
  needs: string[];
} & (
  | { takes: 'application'; api?: Api<ApplicationSending> }
  | { takes: 'message'; api?: Api<MessageSending> }
);
