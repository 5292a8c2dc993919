// Runs a BQN entry; see shared/entry_runner.cjs. The call F(x) is `F x` and F(w,x) is `w F x`; with
// F(a)(b,c) or F(a,b)(c), a side is a list. A modifier takes the first arguments as its operands.
'use strict';
const { Exit, FUNCTION_AS_RESULT, interpreterPath, parseCall, programArguments, runEntry, source } =
  require('../shared/entry_runner.cjs');
const bqn = require(`${interpreterPath}/bqn.js`);
const { list, str, req1str, dynsys } = bqn.util;

const isFunction = (value) => typeof value === 'function';
const isCharacter = (value) => typeof value === 'string';

// Compiling takes far longer than a usual case, and its result has no state.
const compiled = new Map();
function compile(code) {
  if (!compiled.has(code)) compiled.set(code, bqn.compile(code));
  return compiled.get(code);
}

const evaluate = (code) => bqn.run(...compile(code));

// Take and shift pad with a list's fill.
function listOf(items) {
  if (items.every((item) => typeof item === 'number')) return list(items, 0);
  return items.every(isCharacter) ? list(items, ' ') : evaluate('⊢¨')(list(items));
}

function toBqn(value) {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return str(value);
  if (value.character !== undefined) return value.character;
  if (value.table !== undefined) return evaluate('>⎊⊢')(toBqn(value.table));
  const items = value.map(toBqn);
  if (items.length === 1 && isCharacter(items[0])) return items[0];
  return listOf(items);
}

function fromBqn(value) {
  if (isFunction(value) || value.ns) return FUNCTION_AS_RESULT;
  if (!value.sh) return value;
  if (value.sh.length === 0) return fromBqn(value[0]);
  if (value.sh.length > 1) return fromBqn(evaluate('<˘')(value));
  const isText = value.length > 0 ? value.every(isCharacter) : isCharacter(value.fill);
  return isText ? value.join('') : Array.from(value, fromBqn);
}

// The compiled code holds the system functions, so they look up the case that is running.
let currentStreams;
function printer(spell) {
  return (x, w) => {
    currentStreams.print(`${spell(x, w)}\n`);
    return x;
  };
}
Object.assign(bqn.sysvals, {
  out: printer((x, w) => req1str('•Out', x, w)),
  show: printer(bqn.fmt),
  getline() {
    const line = currentStreams.readLine();
    return line === undefined ? '\0' : str(line);
  },
  exit(status) {
    throw new Exit(Number.isInteger(status) ? status : 0);
  },
  args: dynsys(() => list(programArguments.map(str))),
});

// Gives the last value, and the global variables in the order of their definition.
function run(code) {
  const program = compile(code);
  const [, , , bodies, , tokens] = program;
  const names = Array.from(bodies[0][2], (index) => tokens[2][0][index].join(''));
  const values = names.map(() => null);
  const last = bqn.run(...program, values);
  return { last, variables: names.map((name, index) => [name, values[index]]) };
}

// A program that prints nothing is meant for the REPL, which shows its value.
function runProgram(streams) {
  currentStreams = streams;
  const { last } = run(source);
  if (streams.hasPrinted || isFunction(last)) return;
  const value = fromBqn(last);
  streams.print(`${typeof value === 'string' ? value : JSON.stringify(value)}\n`);
}

function applyTo(operation, values) {
  // The interpreter marks a modifier with the number of its operands.
  const operands = operation.m ?? 0;
  const derived = operands > 0 ? operation(...values.slice(0, operands)) : operation;
  const rest = values.slice(operands);
  if (rest.length === 0 || !isFunction(derived)) return derived;
  if (rest.length === 2) return derived(rest[1], rest[0]);
  return derived(rest.length === 1 ? rest[0] : listOf(rest));
}

function signaturesOf(names) {
  if (names.length === 0) return [];
  const withListOnOneSide = [[[''], ['', '']], [['', ''], ['']]];
  return [
    ...names.slice(0, 2).map((name) => ({ name })),
    ...withListOnOneSide.map((parameters) => ({ name: names[0], parameters, required: 3 })),
  ];
}

function loadFunctions(streams) {
  currentStreams = streams;
  const { last, variables } = run(source);
  const named = variables.filter(([, value]) => isFunction(value)).reverse();
  const isAnonymous = isFunction(last) && named.every(([, value]) => value !== last);
  const functions = new Map(isAnonymous ? [['F', last], ...named] : named);
  return {
    signatures: signaturesOf([...functions.keys()]),
    answer(call) {
      const { name, groups } = parseCall(call);
      const sideOf = (group) => (group.length === 1 ? group[0] : group);
      const values = groups.length === 1 ? groups[0] : groups.map(sideOf);
      // BQN ignores the case of a name, and the interpreter keeps them in lower case.
      const operation = functions.get(name) ?? functions.get(name.toLowerCase());
      if (operation === undefined) throw new Error(`the entry has no function ${name}`);
      return fromBqn(applyTo(operation, values.map(toBqn)));
    },
  };
}

// Any error after compiling may come from unsuitable arguments.
function describeError(error) {
  return `${compiled.has(source) ? 'Error' : 'Compiling'}: ${bqn.fmtErr(error)}`;
}

runEntry({ runProgram, loadFunctions, describeError });
