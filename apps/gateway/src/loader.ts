// Loads the bundle's chunks with the bytecode that the build saved beside them. Node 20 has no such
// cache of its own, and compiling would otherwise be the largest part of a start.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const loaded = new Map<string, { exports: unknown }>();
const scripts = new Map<string, Script>();

/** V8 ignores bytecode from another version of itself, and compiles the source instead. */
export function compile(name: string): Script {
  const known = scripts.get(name);
  if (known) return known;
  const filename = join(__dirname, 'lib', name);
  const cache = `${filename}.cache`;
  const source = `(function(module,require,__filename){${readFileSync(filename, 'utf8')}\n})`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(source, { filename, cachedData });
  scripts.set(name, script);
  return script;
}

export function load(id: string): unknown {
  if (!id.startsWith('./')) return require(id);
  const name = id.slice(2);
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    compile(name).runInThisContext()(module, load, join(__dirname, 'lib', name));
  }
  return module.exports;
}
