// Calls a function entry: function.cjs SOURCE [CALL]. Without CALL, each line of stdin is one.
'use strict';
const fs = require('fs');
const { createRequire } = require('module');
const vm = require('vm');
const { compileFunctionEntry } = require('./compile.cjs');

const { Buffer, Object, process } = globalThis;
const { writeSync } = fs;
process.argv.splice(1, 1);
const path = process.argv[1];
const call = process.argv.splice(2)[0];
let isLoading = true;

function write(data) {
  const bytes = Buffer.from(data);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}

// Node's own stream may hold text back, which would then follow the result or be lost in a crash.
let stdout;
Object.defineProperty(process, 'stdout', {
  get: () =>
    stdout ?? (stdout = new (require('stream').Writable)({
      write(chunk, _encoding, done) {
        if (!isLoading) write(chunk);
        done();
      },
    })),
});
fs.writeSync = (file, ...rest) => (isLoading && file === 1 ? rest[0].length : writeSync(file, ...rest));

const entryModule = { exports: {} };
Object.assign(globalThis, { require: createRequire(path), module: entryModule, exports: entryModule.exports });
const callsPath = `${__dirname}/calls.cjs`;
const answerer = vm.runInThisContext(fs.readFileSync(callsPath, 'utf8'), callsPath);
// A head start ends here.
const source = fs.readFileSync(path, 'utf8');
const input = call ?? fs.readFileSync(0, 'utf8');
const answerCalls = answerer(source, write);
const lastValue = compileFunctionEntry(source, path).runInThisContext();
isLoading = false;
answerCalls(input, lastValue);
