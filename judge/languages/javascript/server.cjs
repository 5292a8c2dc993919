// The warm server for JavaScript: server.cjs program|function SOURCE [ARGUMENT...].
// The entry is compiled once, and runs in a new context for each case.
'use strict';
const fs = require('fs');
const vm = require('vm');
const { compileFunctionEntry } = require('./compile.cjs');

// Optimised code is lost with its context, so only a long run should pay for it. Each context is
// garbage soon, and collecting them in large batches is cheaper.
require('v8').setFlagsFromString('--interrupt-budget=3000000 --heap-growing-percent=300');

const REQUESTS = 3;
const REPLIES = 4;
const [mode, path, ...constantArguments] = process.argv.slice(2);
const nothing = new vm.Script('');
const inputBuffer = Buffer.alloc(1 << 16);

function ownScript(name) {
  const filename = `${__dirname}/${name}`;
  return new vm.Script(fs.readFileSync(filename, 'utf8'), { filename });
}
const shims = ownScript('shims.cjs');
const calls = mode === 'function' ? ownScript('calls.cjs') : null;

function newContext() {
  // An ordinary global object, where Node offers one, makes global variables many times faster.
  const global = vm.constants?.DONT_CONTEXTIFY ?? Object.create(null);
  return vm.createContext(global, { microtaskMode: 'afterEvaluate' });
}

function globalsOnlyInNode() {
  const context = newContext();
  shims.runInContext(context)('', '');
  const present = new Set(vm.runInContext('Object.getOwnPropertyNames(globalThis)', context));
  return Object.getOwnPropertyNames(globalThis).filter((name) => !present.has(name));
}
const missing = globalsOnlyInNode();

// A head start ends here.
const source = fs.readFileSync(path, 'utf8');

// A context's promise callbacks run when a script in it ends.
const drainMicrotasks = (context) => nothing.runInContext(context);

function programRunner() {
  const body = source.replace(/^#!/, '//');
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  vm.compileFunction(body, parameters); // so that a stray brace can't close the function below
  const entry = new vm.Script(`(function(${parameters}){${body}\n})`, { filename: path });
  const folder = require('path').dirname(path);
  return (context, node) => {
    const { exports } = node.module;
    Reflect.apply(entry.runInContext(context), exports, [exports, node.require, node.module, path, folder]);
    drainMicrotasks(context);
    node.deliverInput();
  };
}

function functionRunner() {
  const entry = compileFunctionEntry(source, path);
  return (context, node, call) => {
    Object.assign(context, { require: node.require, module: node.module, exports: node.module.exports });
    const input = call ?? node.takeInput();
    const answerCalls = calls.runInContext(context)(source, node.write);
    node.mute(true);
    const lastValue = entry.runInContext(context);
    node.mute(false);
    answerCalls(input, lastValue);
  };
}

function readInput() {
  const size = fs.readSync(0, inputBuffer);
  if (size < inputBuffer.length) return inputBuffer.toString('utf8', 0, size);
  return Buffer.concat([inputBuffer, fs.readFileSync(0)]).toString();
}

function runCase(run, given) {
  const argv = [process.execPath, path, ...(mode === 'function' ? [] : given)];
  const context = newContext();
  const node = shims.runInContext(context)(readInput(), argv.join('\0'));
  try {
    run(context, node, given[0]);
    drainMicrotasks(context);
  } catch (error) {
    // The search for a call goes by the kind of error.
    if (typeof error?.stack === 'string') fs.writeSync(2, `${error.stack}\n`);
    node.crash(error);
  }
  const output = Buffer.from(node.output());
  for (let done = 0; done < output.length; ) done += fs.writeSync(1, output, done);
  return node.status();
}

// An entry that names one of Node's other globals, such as setTimeout, is left to run cold.
function needsMoreOfNode() {
  if (/(?<![.\w])(readline|prompt|print|alert|putstr|write)[(`]/.test(source)) return true;
  return (source.match(/\w+/g) ?? []).some((word) => word === 'import' || missing.includes(word));
}

function serve() {
  const run = mode === 'function' ? functionRunner() : programRunner();
  const byte = Buffer.alloc(1);
  fs.writeSync(REPLIES, byte);
  for (let size; (size = fs.readSync(REQUESTS, inputBuffer)) > 0; ) {
    const given = inputBuffer.toString('utf8', 1, size).split('\0').slice(0, -1);
    byte[0] = runCase(run, [...constantArguments, ...given]);
    fs.writeSync(REPLIES, byte);
  }
}

if (!needsMoreOfNode()) serve();
