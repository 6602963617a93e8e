import type { Restoring } from '../../store/restore-step.ts';
import type { AccountTables } from '../tables.ts';
import { saveRule } from './factor.ts';

/** The later choice stands, whichever database has it. A member's own factor is in their row. */
export async function carryRules({ from, to }: Restoring<AccountTables>): Promise<void> {
  const tables = await from.introspection.getTables();
  if (!tables.some(({ name }) => name === 'sign_in_rules')) return;
  const restored = await to.selectFrom('sign_in_rules').selectAll().execute();
  for (const rule of await from.selectFrom('sign_in_rules').selectAll().execute()) {
    const own = restored.find(({ name }) => name === rule.name);
    if (!own || own.changed_at < rule.changed_at) await saveRule(to, rule);
  }
}
