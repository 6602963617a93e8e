import { briefSchema, type Brief, type Question } from '../contract/follow-up/brief.ts';
import type { Db } from '../store/store.ts';
import type { ScreeningTables } from './tables.ts';

const DEFAULT_BRIEF: Brief = {
  version: 1,
  jobBrief:
    'We are looking at your application for our open roles. This first call checks a few basics. The hiring team will tell you about the work itself, the hours and the pay.',
  questions: [
    {
      text: 'Are you legally allowed to work in the country where the job is?',
      requiredAnswer: 'yes',
    },
    { text: 'Are you still interested in the job?', requiredAnswer: 'yes' },
    { text: 'When could you start?', requiredAnswer: null },
  ],
  cvWords: [],
  interviewUrl: '',
};

type SettingName = ScreeningTables['follow_up_settings']['name'];

async function read(db: Db<ScreeningTables>, name: SettingName): Promise<string | undefined> {
  const row = await db
    .selectFrom('follow_up_settings')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value;
}

async function write(db: Db<ScreeningTables>, name: SettingName, setting: unknown): Promise<void> {
  const value = JSON.stringify(setting);
  await db
    .insertInto('follow_up_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export const parseBrief = (json: string): Brief => briefSchema.parse(JSON.parse(json));

export async function readBrief(db: Db<ScreeningTables>): Promise<Brief> {
  const saved = await read(db, 'brief');
  return saved ? parseBrief(saved) : DEFAULT_BRIEF;
}

export const writeBrief = (db: Db<ScreeningTables>, brief: Brief) => write(db, 'brief', brief);

export const readIsPaused = async (db: Db<ScreeningTables>) =>
  (await read(db, 'calls-paused')) === 'true';

export const writeIsPaused = (db: Db<ScreeningTables>, isPaused: boolean) =>
  write(db, 'calls-paused', isPaused);

/** Names an answer in the platform's results. With the wording in it, it fits no other question. */
export function answerKey({ text }: Question, index: number): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [`q${index + 1}`, ...words].join('_').slice(0, 60);
}
