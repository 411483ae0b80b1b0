// node phone.mjs LOADER: runs standard input on the phones' MicroPython.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const { loadMicroPython } = await import(pathToFileURL(process.argv[2]).href);
(await loadMicroPython({})).runPython(fs.readFileSync(0, 'utf8'));
