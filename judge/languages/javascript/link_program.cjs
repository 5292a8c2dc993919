// The header of a link to a program. Its comment lines are left out there.
// eslint-disable-next-line no-unused-vars
function golfjudge_test(flags, cases) {
  if (typeof process !== 'object' || process.env.GOLFJUDGE_CASE) return;
  process.env.GOLFJUDGE_CASE = '1';
  for (const [label, input, words, expected] of cases) {
    const run = require('child_process').spawnSync(process.execPath, [...flags, __filename, ...words], { input });
    require('fs').writeSync(2, run.stderr);
    require('fs').writeSync(1, `${label} -> ${`${run.stdout}`.trimEnd()}    expected: ${expected}\n`);
  }
  process.exit();
}
