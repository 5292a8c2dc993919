// Not a module: a script that gives a new context the parts of Node that golfed entries use.
// All of it is built inside the context, and only strings and numbers cross to the server.
// Whatever it can't imitate exactly spoils the case, which the judge then runs cold.
(function installShims(input, joinedArgv) {
  'use strict';
  const global = globalThis;
  const { Error, Object, Proxy, ReferenceError, TypeError, Uint8Array } = global;
  const { fromCharCode } = String;
  const LONGEST_OUTPUT = 1 << 25;
  const listeners = { data: [], line: [], end: [], close: [] };
  let output = '';
  let status = 0;
  let hasEnded = false;
  let isSpoiled = false;
  let isMuted = false;
  let stdinIsText = false;

  function unsupported() {
    if (!hasEnded) isSpoiled = true;
    throw new Error('not supported in a warm run');
  }

  const only = (members) =>
    new Proxy(members, {
      get: (target, key) => (key in target ? target[key] : unsupported()),
      set: unsupported,
      ownKeys: unsupported,
      has: unsupported,
    });

  function write(text) {
    if (typeof text !== 'string') text = text?.latin1Slice ? text.toString() : unsupported();
    // Node encodes each write by itself, so the halves of a pair must not meet in `output`.
    if (!hasEnded && !isMuted) output += text.replace(/\p{Surrogate}/gu, '\uFFFD');
    if (output.length > LONGEST_OUTPUT) unsupported();
    return true;
  }

  function show(value) {
    if (typeof value === 'bigint') return `${value}n`;
    if (Object.is(value, -0)) return '-0';
    return Object(value) === value || typeof value === 'symbol' ? unsupported() : `${value}`;
  }

  function log(...values) {
    if (isMuted) return;
    if (values.length > 1 && typeof values[0] === 'string' && values[0].includes('%')) unsupported();
    let line = '';
    for (let i = 0; i < values.length; i++) line += (i ? ' ' : '') + show(values[i]);
    write(`${line}\n`);
  }

  const isTextEncoding = (name) => /^(utf-?8|ascii|latin1|binary)$/i.test(name);
  const ascii = (text) => (/[^\0-\x7f]/.test(text) ? unsupported() : text);

  let Bytes;
  function defineBytes() {
    Bytes = class extends Uint8Array {
      latin1Slice() {
        let text = '';
        for (let i = 0; i < this.length; i++) text += fromCharCode(this[i]);
        return text;
      }
      toString(encoding = 'utf8', ...range) {
        return isTextEncoding(encoding) && !range.length ? ascii(this.latin1Slice()) : unsupported();
      }
      slice(start, end) {
        return this.subarray(start, end);
      }
    };
    for (const name of ['indexOf', 'lastIndexOf', 'includes', 'fill']) {
      Bytes.prototype[name] = function withNumber(value, ...rest) {
        if (!(value === (value & 255))) unsupported();
        return Uint8Array.prototype[name].call(this, value, ...rest);
      };
    }
  }

  function toBuffer(value, encoding) {
    if (!Bytes) defineBytes();
    if (typeof value !== 'string') return value?.length >= 0 ? new Bytes(value) : unsupported();
    if (typeof encoding === 'string' && !isTextEncoding(encoding)) unsupported();
    const bytes = new Bytes(ascii(value).length);
    for (let i = 0; i < value.length; i++) bytes[i] = value.charCodeAt(i);
    return bytes;
  }

  function takeInput() {
    const text = input;
    input = '';
    return text;
  }

  function readFileSync(file, encoding) {
    if (file !== 0 && file !== '/dev/stdin') unsupported();
    // Opening it again starts from the beginning.
    const text = file === 0 ? takeInput() : wholeInput;
    if (encoding === undefined) return toBuffer(text);
    return isTextEncoding(encoding) ? ascii(text) : unsupported();
  }
  const wholeInput = input;

  function writeSync(file, text, ...range) {
    return file === 1 && !range.length && write(ascii(text)) ? text.length : unsupported();
  }

  function emitter(events, members) {
    const self = only({
      ...members,
      on(event, listener) {
        if (!events.includes(event)) unsupported();
        listeners[event].push(listener.bind(self));
        return self;
      },
    });
    return self;
  }

  function deliverInput() {
    if (!listeners.data.length && !listeners.line.length) {
      if (listeners.close.length || listeners.end.length) unsupported();
      return;
    }
    const text = takeInput();
    // Longer input comes in pieces, Node's versions differ on what else ends a line, and two kinds
    // of listener take turns.
    if (text.length > 65536 || /[\r\u2028\u2029]/.test(text)) unsupported();
    if (listeners.line.length && listeners.data.length + listeners.end.length) unsupported();
    for (const listener of text ? listeners.data : []) listener(stdinIsText ? ascii(text) : toBuffer(text));
    for (const line of text.match(/.*\n|.+/g) ?? []) {
      for (const listener of listeners.line) listener(line.replace('\n', ''));
    }
    for (const listener of [...listeners.end, ...listeners.close]) listener();
  }

  let stdin;
  function openStdin() {
    if (stdin) return stdin;
    stdin = emitter(['data', 'end'], {
      fd: 0,
      setEncoding(name) {
        stdinIsText = isTextEncoding(name) || unsupported();
        return stdin;
      },
    });
    return stdin;
  }

  function assert(holds, message = 'it is not so') {
    if (holds) return;
    if (typeof message !== 'string') unsupported();
    throw Object.assign(new Error(`AssertionError: ${message}`), { code: 'ERR_ASSERTION' });
  }

  function require(name) {
    if (name === 'assert' || name === 'node:assert') return only(Object.assign(assert, { ok: assert }));
    if (name === 'fs' || name === 'node:fs') {
      return only({ readFileSync, writeSync });
    }
    if (name !== 'readline' && name !== 'node:readline') unsupported();
    return only({
      createInterface(options, ...rest) {
        const isPlain = options === stdin || (options.input === stdin && !options.terminal);
        return stdin && isPlain && !rest.length ? emitter(['line', 'close']) : unsupported();
      },
    });
  }

  const ignore = () => {};
  global.global = global;
  global.console = only({ log, info: log, error: ignore, warn: ignore });
  global.Buffer = function Buffer(value, encoding) {
    return toBuffer(value, encoding);
  };
  global.Buffer.from = toBuffer;
  global.process = only({
    argv: joinedArgv.split('\0'),
    stdout: only({ write: (text, ...rest) => (rest.length ? unsupported() : write(text)) }),
    get stdin() {
      return openStdin();
    },
    exit(code) {
      if (code !== undefined && code !== (code | 0)) unsupported();
      if (!hasEnded) status = code & 255;
      hasEnded = true;
      throw new Error('process.exit');
    },
  });

  return {
    require,
    write,
    deliverInput,
    takeInput,
    module: { exports: {} },
    mute(state) {
      isMuted = state;
    },
    crash(error) {
      if (hasEnded) return;
      // These may come from something that Node has and this context lacks.
      if (error instanceof TypeError || error instanceof ReferenceError) isSpoiled = true;
      hasEnded = true;
      status = 1;
    },
    output: () => (isSpoiled ? '(not supported in a warm run)\n' : output),
    status: () => (isSpoiled ? 1 : status),
  };
});
