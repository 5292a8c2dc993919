// The footer of a link to a function. Its comment lines are left out there.
Object.assign(global, {
  golfjudge_kept: [],
  golfjudge_keep: (argument) => (global.golfjudge_kept = [argument])[0],
  golfjudge_first(count, items) {
    const taken = [];
    for (const item of items) if (taken.push(item) >= count) break;
    return taken;
  },
  golfjudge_test(label, call, returns, expected) {
    const text = (value, depth) => {
      if (typeof value === 'string' && depth > 0) return JSON.stringify(value);
      if (value === null || typeof value !== 'object') return `${value}`;
      if (!value[Symbol.iterator]) return JSON.stringify(value);
      return `[${[...value].map((item) => text(item, 1)).join(', ')}]`;
    };
    process.stdout.write(`${label} -> `);
    const result = [call(), ...global.golfjudge_kept.splice(0)].pop();
    console.log(`${returns && result !== undefined ? text(result, 0) : ''}    expected: ${expected}`);
  },
});
