// The footer of a link to a function, on Node or a bare engine. Its comment lines are left out there.
// eslint-disable-next-line no-unused-vars
var golfjudge_kept = [], golfjudge_keep = (argument) => (golfjudge_kept = [argument])[0];

// eslint-disable-next-line no-unused-vars
function golfjudge_first(count, items) {
  const taken = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

// eslint-disable-next-line no-unused-vars
function golfjudge_test(label, call, returns, expected) {
  const text = (value, depth) => {
    if (typeof value === 'string' && depth > 0) return JSON.stringify(value);
    if (value === null || typeof value !== 'object') return `${value}`;
    if (!value[Symbol.iterator]) return JSON.stringify(value);
    return `[${[...value].map((item) => text(item, 1)).join(', ')}]`;
  };
  const show = typeof process === 'object' ? (part) => process.stdout.write(part) : this.putstr || this.write;
  show(`${label} -> `);
  const result = [call(), ...golfjudge_kept.splice(0)].pop();
  show(`${returns && result !== undefined ? text(result, 0) : ''}    expected: ${expected}\n`);
}
