import { eraseApplication, eraseMessage } from '../../../server/contract/desk/erasure.ts';
import {
  addApplicationNote,
  addMessageNote,
  listApplications,
  listMessages,
  setApplicationStatus,
  setMessageStatus,
} from '../../../server/contract/desk/inbox.ts';
import {
  APPLICATION_STATUSES,
  MESSAGE_STATUSES,
} from '../../../server/contract/desk/inbox-filters.ts';
import type { ApplicationItem, MessageItem } from '../../../server/contract/desk/inbox-records.ts';
import { request, type Input, type Output } from '../../api/request.ts';
import { write } from '../write.ts';

type ListQuery = NonNullable<Input<typeof listApplications>['query']>;

/** What the list shows of either kind. */
export interface Row
  extends
    Omit<MessageItem, 'messageId' | 'message'>,
    Partial<Pick<ApplicationItem, 'opening' | 'outcome' | 'needsPerson' | 'rating'>> {
  id: number;
  summary: string | null;
  isCvToFollow?: boolean;
}

export type RowPage = Omit<Output<typeof listMessages>, 'items'> & { items: Row[] };

/** All that differs between the applications' inbox and the messages'. */
export interface InboxKind<Status extends string = string> {
  noun: 'application' | 'message';
  path: string;
  statuses: readonly Status[];
  list(query: ListQuery, signal?: AbortSignal): Promise<RowPage>;
  setStatus(ids: number[], status: Status): Promise<{ changed: number }>;
  addNote(id: number, note: { key: string; text: string }): Promise<void>;
  /** Does not refresh the screen, so that the caller can leave the record first. */
  erase(id: number): Promise<void>;
}

function applicationRow({ applicationId, role, cv, ...item }: ApplicationItem): Row {
  return { ...item, id: applicationId, summary: item.opening?.title ?? role, isCvToFollow: !cv };
}

function messageRow({ messageId, message, ...item }: MessageItem): Row {
  return { ...item, id: messageId, summary: message.slice(0, 300) };
}

export const APPLICATIONS: InboxKind<(typeof APPLICATION_STATUSES)[number]> = {
  noun: 'application',
  path: '/desk/applications',
  statuses: APPLICATION_STATUSES,
  async list(query, signal) {
    const page = await request(listApplications, { query, signal });
    return { ...page, items: page.items.map(applicationRow) };
  },
  setStatus: (ids, status) => write(setApplicationStatus, { json: { ids, status } }),
  addNote: (id, json) => write(addApplicationNote, { params: { id }, json }),
  erase: (id) => request(eraseApplication, { params: { id } }),
};

export const MESSAGES: InboxKind<(typeof MESSAGE_STATUSES)[number]> = {
  noun: 'message',
  path: '/desk/messages',
  statuses: MESSAGE_STATUSES,
  async list(query, signal) {
    const page = await request(listMessages, { query, signal });
    return { ...page, items: page.items.map(messageRow) };
  },
  setStatus: (ids, status) => write(setMessageStatus, { json: { ids, status } }),
  addNote: (id, json) => write(addMessageNote, { params: { id }, json }),
  erase: (id) => request(eraseMessage, { params: { id } }),
};
