import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';

/** Each folder may import from those before it, and never from those after it. */
const ORDER = [
  'src/threads',
  'src/engine',
  'src/notation',
  'src/advisor',
  'src/campaign',
  'src/table',
  'src/text',
  'src/render',

  'src/generated',
  'src/store',
  'src/host',
  'src/views',
  'src/interactions',
  'commands',
  'src/discord',
  'src/playground',
  'src/app',
  'src/cli',
];

/** No I/O, no clock and no Discord client. */
const PURE = ['engine', 'notation', 'advisor', 'campaign', 'table', 'text', 'views'].map((name) => `src/${name}`);
const PURE_BUILTINS = ['assert', 'buffer', 'crypto', 'util'];
const IO_PACKAGES = ['@napi-rs/canvas', 'dotenv', 'pino', 'ws'];

const DISCORD_PACKAGE = /^(discord\.js|discord-api-types|@discordjs\/.*)$/;
const SPEAK_DISCORD = ['src/discord', 'src/playground', 'src/app', 'src/cli'];
const DATABASE_PACKAGE = /^(@prisma\/.*|@libsql\/.*|libsql|pg)$/;

interface Import {
  readonly specifier: string;
  /** Erased by the compiler. `import { type A }` is not: it still loads the module. */
  readonly typeOnly: boolean;
  readonly offset: number;
}

/** Every import under a project's src/ and commands/ that breaks the layout, as "file:line: why". */
export function importViolations(root: string): string[] {
  const dependencies = Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).dependencies);
  return sourceFiles(root).flatMap((file) => {
    const folder = folderOf(file);
    if (!folder) return [`${file}: its folder has no place in the order in scripts/import-rules.ts`];
    const source = readFileSync(join(root, file), 'utf8');
    return importsOf(file, source).flatMap((found) => {
      const why = found.specifier.startsWith('.')
        ? fileObjection(folder, posix.join(posix.dirname(file), found.specifier))
        : packageObjection(folder, found, dependencies);
      const line = source.slice(0, found.offset).split('\n').length;
      return why ? [`${file}:${line}: imports ${found.specifier}, but ${why}`] : [];
    });
  });
}

function sourceFiles(root: string): string[] {
  return readdirSync(root)
    .filter((top) => top === 'src' || top === 'commands')
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((path) => `${top}/${path}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.[cm]?[jt]s$/.test(path) && folderOf(path) !== 'src/generated')
    .sort();
}

function folderOf(path: string): string | undefined {
  return ORDER.find((folder) => path.startsWith(`${folder}/`));
}

function importsOf(file: string, source: string): Import[] {
  const { program, errors } = parseSync(file, source);
  if (errors[0]) throw new Error(`${file} cannot be parsed: ${errors[0].message}`);
  const imports: Import[] = [];
  const note = (node: { value?: unknown; start: number } | null, typeOnly: boolean): void => {
    if (typeof node?.value === 'string') imports.push({ specifier: node.value, typeOnly, offset: node.start });
  };
  new Visitor({
    ImportDeclaration: (node) => note(node.source, node.importKind === 'type'),
    ExportNamedDeclaration: (node) => note(node.source, node.exportKind === 'type'),
    ExportAllDeclaration: (node) => note(node.source, node.exportKind === 'type'),
    ImportExpression: (node) => note(node.source, false),
    TSImportType: (node) => note(node.source, true),
  }).visit(program);
  return imports;
}

function fileObjection(folder: string, path: string): string | null {
  const target = folderOf(path);
  if (target === folder || path.startsWith('assets/')) return null;
  if (!target) return 'that is outside the source folders';
  if (folder === 'src/playground') return 'the playground knows nothing of the bot';
  if (target === 'src/generated' && folder !== 'src/store') return 'only src/store uses Prisma';
  return ORDER.indexOf(target) > ORDER.indexOf(folder) ? `${target} comes after ${folder}` : null;
}

function packageObjection(folder: string, { specifier, typeOnly }: Import, dependencies: string[]): string | null {
  if (specifier.startsWith('#')) return null;
  const name = specifier
    .replace(/^node:/, '')
    .split('/', specifier.startsWith('@') ? 2 : 1)
    .join('/');
  const builtin = isBuiltin(specifier);
  if (PURE.includes(folder) && (builtin ? !PURE_BUILTINS.includes(name) : IO_PACKAGES.includes(name))) {
    return `${folder} does no I/O and reads no clock`;
  }
  if (DATABASE_PACKAGE.test(name) && folder !== 'src/store') return 'only src/store touches the database';
  if (DISCORD_PACKAGE.test(name) && !SPEAK_DISCORD.includes(folder)) {
    if (folder !== 'src/views') return `${folder} knows nothing of Discord`;
    if (!typeOnly && name !== 'discord-api-types') return 'src/views takes only `import type` from the client';
  }
  if (builtin || typeOnly || dependencies.includes(name)) return null;
  return `${name} is not in the "dependencies" of package.json, so an installed bot may lack it`;
}
