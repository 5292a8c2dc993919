// What the interpreters that run on Node share: starting cold or warm, and answering calls.
// The command line is: SCRIPT INTERPRETER cold|warm program|function SOURCE [ARGUMENTS].
'use strict';
const fs = require('fs');

// Optimising the interpreter doubles the cost of a start, so only a long run should pay for it.
require('v8').setFlagsFromString('--interrupt-budget=3000000');

const MARKER = '\x1egolfjudge-result\x1e';
const FUNCTION_AS_RESULT = '(a function)';
const REQUESTS = 3;
const REPLIES = 4;
const [interpreterPath, start, mode, sourcePath, ...programArguments] = process.argv.slice(2);

// Thrown to end a case at once, which must not end a warm server.
class Exit {
  constructor(status) {
    this.status = status;
  }
}

function writeAll(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(descriptor, bytes, done);
}

// The standard streams of one case.
class Streams {
  constructor() {
    this.hasPrinted = false;
    this.unreadLines = null;
  }

  print(text) {
    this.hasPrinted = true;
    writeAll(1, text);
  }

  // Gives undefined at the end of the input.
  readLine() {
    if (this.unreadLines === null) {
      const text = fs.readFileSync(0, 'utf8');
      this.unreadLines = text === '' ? [] : text.replace(/\n$/, '').split('\n').reverse();
    }
    return this.unreadLines.pop();
  }
}

function requireExactIntegers(call) {
  const numerals = call.replace(/"[^"]*"/g, '').match(/[\d.e]+/g) ?? [];
  const isExact = (text) => Number.isFinite(Number(text)) && BigInt(Number(text)) === BigInt(text);
  if (numerals.some((text) => /^\d+$/.test(text) && !isExact(text))) {
    writeAll(2, 'golfjudge: beyond its types\n');
    throw new Exit(1);
  }
}

// A name, and then pairs of parentheses that hold JSON values.
function parseCall(call) {
  requireExactIntegers(call);
  const groups = [...call.matchAll(/\(((?:"[^"]*"|[^")])*)\)/g)];
  return { name: call.split('(')[0], groups: groups.map(([, items]) => JSON.parse(`[${items}]`)) };
}

// JSON would write these numbers as null, which stands for nothing returned.
const spellOddNumbers = (_, value) =>
  typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;

function answerCalls(language, streams) {
  const calls = [];
  for (let line; (line = streams.readLine()) !== undefined; ) calls.push(line);
  const entry = language.loadFunctions(streams);
  for (const call of calls) {
    const result = call === '?' ? entry.signatures : entry.answer(call);
    writeAll(1, `${MARKER}${JSON.stringify(result, spellOddNumbers) ?? 'null'}\n`);
  }
}

function runCase(language) {
  try {
    if (mode === 'function') answerCalls(language, new Streams());
    else language.runProgram(new Streams());
    return 0;
  } catch (error) {
    if (error instanceof Exit) return error.status;
    writeAll(2, `${language.describeError(error)}\n`);
    return 1;
  }
}

// `language` has runProgram(streams), describeError(error) and loadFunctions(streams),
// which gives `signatures` and answer(call). It must keep nothing from case to case.
function runEntry(language) {
  if (start === 'cold') process.exit(runCase(language));
  const byte = Buffer.alloc(1);
  fs.writeSync(REPLIES, byte);
  while (fs.readSync(REQUESTS, byte) === 1) {
    byte[0] = runCase(language);
    fs.writeSync(REPLIES, byte);
  }
}

const source = fs.readFileSync(sourcePath, 'utf8');
module.exports = {
  Exit, FUNCTION_AS_RESULT, interpreterPath, parseCall, programArguments, runEntry, source, writeAll,
};
