import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../server/contract/paths.ts';
import type { Receipt } from '../../server/contract/receipts.ts';

/** What differs between the two things a visitor can send. `noun` names its messages in `forms`. */
export interface Kind {
  noun: 'application' | 'message';
  path: string;
  page: string;
}

export const APPLICATION: Kind = {
  noun: 'application',
  path: APPLICATIONS_PATH,
  page: '/find-work',
};

export const MESSAGE: Kind = { noun: 'message', path: MESSAGES_PATH, page: '/contact' };

export function kindAt(path: string): Kind | undefined {
  return [APPLICATION, MESSAGE].find((kind) => kind.path === path);
}

export function numberOf({ applicationId, messageId }: Receipt): string {
  return `#${applicationId ?? messageId}`;
}
