// Fails if an import runs against the order of the folders. An argument names another project than this one.
import { importViolations } from './import-rules.js';

const violations = importViolations(process.argv[2] ?? '.');
if (violations.length === 0) {
  console.log('All imports follow the order of the folders.');
} else {
  console.error(violations.join('\n'));
  process.exitCode = 1;
}
