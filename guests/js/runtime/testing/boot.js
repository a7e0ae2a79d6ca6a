// What the interpreter calls, for a script that uses the test framework.

import { useTests } from "../boot.js";
import "./index.js";
import * as runner from "./runner.js";

export { prepare, run } from "../boot.js";

useTests(runner);
