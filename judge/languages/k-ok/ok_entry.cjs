// Runs an oK entry; see shared/entry_runner.cjs. The call f(a,b) is f[a;b], and f.prefix(a) is the
// code written before its argument, which oK does not always parse as it parses a function.
'use strict';
const { FUNCTION_AS_RESULT, interpreterPath, parseCall, programArguments, runEntry, source } =
  require('../shared/entry_runner.cjs');
const ok = require(`${interpreterPath}/oK.js`);
const { tok, tojs } = require(`${interpreterPath}/convert.js`);

const TYPE = { number: 0, character: 1, list: 3, name: 7 };
const FUNCTION_TYPES = [5, 8, 9]; // lambda, verb, adverb
const isFunction = (value) => Boolean(value?.sticky) || FUNCTION_TYPES.includes(value?.t);

function toK(value) {
  if (value?.character !== undefined) return tok(value.character).v[0];
  if (!Array.isArray(value)) return tok(value);
  const items = value.map(toK);
  const isLoneCharacter = items.length === 1 && items[0].t === TYPE.character;
  return isLoneCharacter ? items[0] : { t: TYPE.list, v: items };
}

function fromK(value) {
  if (isFunction(value)) return FUNCTION_AS_RESULT;
  if (value.t === TYPE.number) return value.v;
  const isPlainList = value.t === TYPE.list && value.v.some((item) => item.t !== TYPE.character);
  return isPlainList ? value.v.map(fromK) : tojs(value);
}

// The verbs 0: (lines), 1: (JSON) and 5: are left to oK's host. Here they know no files.
function newEnvironment(streams) {
  const readLine = () => streams.readLine() ?? '';
  const writer = (spell) => (_, value) => {
    streams.print(spell(tojs(value)));
    return value;
  };
  const writeLines = writer((text) => (Array.isArray(text) ? `${text.join('\n')}\n` : `${text}`));
  for (const slot of [0, 1]) {
    ok.setIO('0:', slot, () => tok(readLine()));
    ok.setIO('1:', slot, () => tok(JSON.parse(readLine())));
    ok.setIO('5:', slot, (value) => tok(ok.format(value)));
  }
  for (const slot of [2, 3, 4, 5]) {
    ok.setIO('0:', slot, writeLines);
    ok.setIO('1:', slot, writer(JSON.stringify));
  }
  return ok.baseEnv();
}

function runProgram(streams) {
  const environment = newEnvironment(streams);
  environment.put('x', true, tok(programArguments));
  const value = ok.run(ok.parse(source), environment);
  if (!streams.hasPrinted && !isFunction(value)) streams.print(`${ok.format(value)}\n`);
}

// The last comes first, and the anonymous one is called f.
function defineFunctions(environment) {
  const named = new Map();
  let anonymous;
  for (const statement of ok.parse(source)) {
    const value = ok.run(statement, environment);
    if (!isFunction(value)) continue;
    if (statement.t === TYPE.name && statement.r) named.set(statement.v, value);
    else anonymous = value;
  }
  if (anonymous && !named.has('f')) environment.put('f', true, anonymous);
  if (anonymous) named.delete('f');
  return new Map([...(anonymous ? [['f', anonymous]] : []), ...[...named].reverse()]);
}

function loadFunctions(streams) {
  const environment = newEnvironment(streams);
  const evaluate = (code, variables) => {
    for (const [name, value] of Object.entries(variables)) environment.put(name, true, value);
    return ok.run(ok.parse(code), environment);
  };
  const apply = (golfjudgeFunction, group) => {
    const golfjudgeArguments = { t: TYPE.list, v: group.map(toK) };
    const code = `golfjudgeFunction ${group.length === 1 ? '@*' : '.'} golfjudgeArguments`;
    return evaluate(code, { golfjudgeFunction, golfjudgeArguments });
  };
  let functions = new Map();
  try {
    functions = defineFunctions(environment);
  } catch (error) {
    // It may still be a prefix; if not, calling it as one shows the error.
  }
  const prefix = { name: 'f.prefix', parameters: [['']], required: 1 };
  return {
    signatures: [...[...functions.keys()].map((name) => ({ name })), prefix],
    answer(call) {
      const { name, groups } = parseCall(call);
      if (name !== prefix.name) return fromK(groups.reduce(apply, functions.get(name)));
      const golfjudgeArgument = toK(groups[0][0]);
      return fromK(evaluate(`${source} golfjudgeArgument`, { golfjudgeArgument }));
    },
  };
}

runEntry({ runProgram, loadFunctions, describeError: (error) => error.message });
