// Runs one of the project's tools, first installing the dependencies if any is missing.
import { installIfMissing, run } from './tools.mjs';

installIfMissing();
run(process.argv.slice(2));
