import { StartupError } from '../../startup-error.ts';
import { explainingErrors } from '../errors.ts';
import { makeBackup, type BackupOrder } from '../make-backup.ts';

// The copy and its check hold up a thread for as long as they take, so they get a process.
try {
  const order = JSON.parse(process.argv[2] ?? '') as BackupOrder;
  await explainingErrors('The backup', () => makeBackup(order));
} catch (error) {
  if (error instanceof StartupError) process.stdout.write(error.message);
  process.exitCode = 1;
}
