// Runs Japt; see shared/entry_runner.cjs. The arguments are its flags.
// A program prints as it does on TIO. As a function it gives its value, which keeps its nesting.
'use strict';
const fs = require('fs');
const vm = require('vm');
const { createRequire } = require('module');
const { interpreterPath, programArguments: flags, runEntry, source, writeAll } =
  require('../shared/entry_runner.cjs');

const interpreter = new vm.Script(fs.readFileSync(interpreterPath, 'utf8'), { filename: interpreterPath });

// The string compressor takes longer to load than most entries take to run.
function requireOnUse(name) {
  const load = () => createRequire(interpreterPath)(name);
  return { compress: (text) => load().compress(text), decompress: (bytes) => load().decompress(bytes) };
}

// Japt adds to the built-in prototypes, so its values have to be made in its own context.
function newContext() {
  const stream = (descriptor) => ({ write: (text) => writeAll(descriptor, String(text)) });
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
  Object.assign(context, {
    global: context,
    module: {},
    require: requireOnUse,
    process: { stdout: stream(1), stderr: stream(2) },
    console: { log: (...values) => writeAll(1, `${require('util').format(...values)}\n`) },
    clearInterval,
  });
  interpreter.runInContext(context);
  return context;
}

// Gives undefined if the code printed its answer itself.
function evaluate({ Japt }, inputs) {
  // The sites' flags are part of the input. A shell-like split has taken the quotes off a value.
  const quoted = flags.map((flag) => flag.replace(/^(-[^EF]*[EF])([^"\d].*)/, '$1"$2"'));
  inputs.flags = Object.assign(Japt.evalInput(quoted.join(' ')).flags, inputs.flags);
  // Left as text, the index of -g1 would be taken for an operator.
  if (typeof inputs.flags.g === 'string') inputs.flags.g = Number(inputs.flags.g);
  let result;
  Japt.run(source, inputs, false, null, (value) => (result = value), (error) => {
    throw error;
  });
  return Japt.implicit_output ? result : undefined;
}

function runProgram() {
  const context = newContext();
  const result = evaluate(context, context.Japt.evalInput(fs.readFileSync(0, 'utf8')));
  if (result !== undefined) writeAll(1, String(result));
}

function answer(call) {
  const context = newContext();
  return vm.runInContext(`(run) => { const f = (...inputs) => run(inputs); return ${call}; }`, context)(
    (inputs) => evaluate(context, inputs),
  );
}

runEntry({ runProgram, loadFunctions: () => ({ signatures: [{ name: 'f' }], answer }), describeError: String });
