// Lets a plain WASI program in AssemblyScript drive a Callboard world. docs/assemblyscript.md is the guide.
//
// It is a thin layer over the JSON import of docs/wasi.md: parameters are JSON text, and replies are parsed.

import { JSON } from "assemblyscript-json/assembly";

@external("callboard", "call")
declare function hostCall(command: ArrayBuffer, commandLength: i32, parameters: ArrayBuffer, parametersLength: i32): i32;
@external("callboard", "start")
declare function hostStart(command: ArrayBuffer, commandLength: i32, parameters: ArrayBuffer, parametersLength: i32): i32;
@external("callboard", "read")
declare function hostRead(buffer: ArrayBuffer): void;

/** A command's reply. A path into its data has dots between the steps, as in `hits.0.distance`. */
export class Reply {
  constructor(private json: JSON.Obj) {}

  /** The error's code, such as `NOT_FOUND`. Empty if the command succeeded. */
  get code(): string {
    return textOf(find(this.json, "error.code"));
  }

  get message(): string {
    return textOf(find(this.json, "error.message"));
  }

  /** Waits for a command that `start` started. */
  wait(): Reply {
    const task = this.json.get("task");
    if (task) this.json = send("script.wait", `{"task":${task.stringify()}}`, true).json;
    return this;
  }

  /** Fails the run if the command failed. */
  check(): Reply {
    if (this.wait().code != "") fail(`${this.code}: ${this.message}`);
    return this;
  }

  /** Whether the data has something other than null at `path`. */
  has(path: string): bool {
    const value = find(this.check().json, `data.${path}`);
    return value != null && !value.isNull;
  }

  get(path: string): JSON.Value {
    const value = find(this.check().json, `data.${path}`);
    if (!value) fail(`the reply has no ${path}`);
    return value!;
  }

  number(path: string): f64 {
    const value = this.get(path);
    return value.isInteger ? <f64>(<JSON.Integer>value).valueOf() : (<JSON.Num>value).valueOf();
  }

  bool(path: string): bool {
    return (<JSON.Bool>this.get(path)).valueOf();
  }

  string(path: string): string {
    return textOf(this.get(path));
  }

  /** What is at `path`, as JSON text for another command's parameters. */
  text(path: string): string {
    return this.get(path).stringify();
  }
}

function find(root: JSON.Value, path: string): JSON.Value | null {
  let value: JSON.Value | null = root;
  const steps = path.split(".");
  for (let step = 0; step < steps.length && value; step++) {
    if (value.isArr) {
      const items = (<JSON.Arr>value).valueOf();
      const index = I32.parseInt(steps[step]);
      value = index < items.length ? items[index] : null;
    } else {
      value = value.isObj ? (<JSON.Obj>value).get(steps[step]) : null;
    }
  }
  return value;
}

function textOf(value: JSON.Value | null): string {
  return value && value.isString ? (<JSON.Str>value).valueOf() : "";
}

/** Text as a JSON string. */
export function quote(text: string): string {
  let quoted = "";
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const plain = unit >= 0x20 && unit != 0x22 && unit != 0x5c;
    quoted += plain ? text.charAt(index) : "\\u" + unit.toString(16).padStart(4, "0");
  }
  return `"${quoted}"`;
}

function send(command: string, parameters: string, wait: bool): Reply {
  const name = String.UTF8.encode(command);
  const json = String.UTF8.encode(parameters);
  const reply = new ArrayBuffer(
    wait ? hostCall(name, name.byteLength, json, json.byteLength) : hostStart(name, name.byteLength, json, json.byteLength),
  );
  hostRead(reply);
  return new Reply(<JSON.Obj>JSON.parse(Uint8Array.wrap(reply)));
}

/** Runs any command to its end, and fails the run if it fails. */
export function call(command: string, parameters: string = ""): Reply {
  return attempt(command, parameters).check();
}

/** Runs any command to its end, and leaves its failure to the caller: see `code`. */
export function attempt(command: string, parameters: string = ""): Reply {
  return send(command, parameters, true);
}

/** Starts any command, and fails the run if it cannot start. Reading its reply waits for it. */
export function start(command: string, parameters: string = ""): Reply {
  const reply = send(command, parameters, false);
  return reply.code == "" ? reply : reply.check();
}

// It must not use the JSON library. The runtime's own checks reach it through `abortRun`, and with that
// library behind them the compiler makes a module whose heap is corrupt.
function fail(message: string, location: string = "null"): void {
  const name = String.UTF8.encode("script.fail");
  const failure = String.UTF8.encode(`{"message":${quote(message)},"location":${location}}`);
  hostCall(name, name.byteLength, failure, failure.byteLength);
}

/** Stands in for `abort`, so that `assert` and `throw` point at their line. */
export function abortRun(message: string | null, file: string | null, line: u32, _column: u32): void {
  fail(message ? message : "an assertion failed", file ? quote(`${file}:${line}`) : "null");
}

const tests = new Map<string, () => void>();

export function test(name: string, body: () => void): void {
  tests.set(name, body);
}

/** Does what the host asks for. Call it last. `main` returns the run's result, as JSON text. */
export function run(main: () => string): void {
  const launch = call("script.entry");
  const entry = launch.string("entry");
  let result = "null";
  if (entry == "list-tests") {
    result = `[${tests.keys().map<string>((name: string) => `{"name":${quote(name)}}`).join(",")}]`;
  } else if (entry == "test") {
    tests.get(launch.string("test"))();
  } else {
    result = main();
  }
  call("script.finish", `{"result":${result}}`);
}
