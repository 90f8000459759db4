// Follows the source from the views, one top-level declaration at a time, to the routes it calls.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync, Visitor, type ESTree } from 'vite';
import { isRoute, type Route } from '../../api/kit/route';
import { filesUnder, importFile, PROJECT_ROOT } from './find-models';

const SOURCE = /(?<!\.test)\.tsx?$/;
/** The visualiser reaches every machine through these, whether or not a screen runs it. */
const SAMPLES = /(catalogue|samples)\.ts$/;

/** `a.b` is the name `a` with the member `b`. */
interface Mention {
  name: string;
  member?: string;
}

interface Declaration {
  mentions: Mention[];
  /** Every property that it reads, of anything. */
  properties: Mention[];
}

interface Module {
  declarations: Map<string, Declaration>;
  /** By local name. A namespace has no exported name. */
  imports: Map<string, { file: string; exported?: string }>;
}

function sourcesIn(folder: string): string[] {
  return filesUnder(folder, SOURCE)
    .filter((file) => !SAMPLES.test(file))
    .map((file) => `${folder}/${file}`);
}

function withoutEnding(file: string): string {
  return file.replace(/\.tsx?$/, '');
}

function namesDeclaredBy(statement: ESTree.Statement): string[] {
  const declared = 'declaration' in statement ? statement.declaration : statement;
  if (declared?.type === 'FunctionDeclaration') return [declared.id?.name ?? 'default'];
  if (declared?.type !== 'VariableDeclaration') return [];
  return declared.declarations.map(({ id }) =>
    id.type === 'Identifier' ? id.name : `${id.start}`,
  );
}

function readDeclaration(program: ESTree.Program, statement: ESTree.Statement): Declaration {
  const declaration: Declaration = { mentions: [], properties: [] };
  const members = new Map<ESTree.Node, string>();
  const ignored = new Set<ESTree.Node>();
  new Visitor({
    // Neither a route's type nor its `access` is a call.
    TSTypeQuery: ({ exprName }) =>
      ignored.add(exprName.type === 'TSQualifiedName' ? exprName.left : exprName),
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      ignored.add(property);
      if (property.name === 'access') {
        ignored.add(object);
        if (object.type === 'MemberExpression') ignored.add(object.object);
      }
      members.set(object, property.name);
      const name = object.type === 'Identifier' ? object.name : '';
      declaration.properties.push({ name, member: property.name });
    },
    Property({ key, computed, shorthand }) {
      if (computed || key.type !== 'Identifier') return;
      if (shorthand) declaration.properties.push({ name: '', member: key.name });
      else ignored.add(key);
    },
    Identifier(node) {
      if (!ignored.has(node))
        declaration.mentions.push({ name: node.name, member: members.get(node) });
    },
  }).visit({ ...program, body: [statement] });
  return declaration;
}

function readModule(file: string): Module {
  const { program } = parseSync(file, readFileSync(join(PROJECT_ROOT, file), 'utf8'));
  const module: Module = { declarations: new Map(), imports: new Map() };
  for (const statement of program.body) {
    for (const name of namesDeclaredBy(statement))
      module.declarations.set(name, readDeclaration(program, statement));
    if (statement.type !== 'ImportDeclaration') continue;
    for (const specifier of statement.specifiers) {
      const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : undefined;
      module.imports.set(specifier.local.name, {
        file: posix.join(posix.dirname(file), statement.source.value),
        exported: imported?.type === 'Identifier' ? imported.name : undefined,
      });
    }
  }
  return module;
}

interface Reach {
  /** As `FILE#EXPORT`, and for a member of an export also as `FILE#EXPORT.MEMBER`. */
  used: Set<string>;
  /** By the exports that are passed around whole: the folders of machines in which they are. */
  passedIn: Map<string, Set<string>>;
  /** By folder: the properties that are read there of anything but an import. */
  properties: Map<string, Set<string>>;
}

function note(sets: Map<string, Set<string>>, key: string, value: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(value));
}

function followViews(): Reach {
  const files = [...sourcesIn('ui'), ...sourcesIn('machines')];
  const modules = new Map(files.map((file) => [withoutEnding(file), readModule(file)]));
  const reach: Reach = { used: new Set(), passedIn: new Map(), properties: new Map() };

  function visit(file: string, name: string): void {
    if (reach.used.has(`${file}#${name}`)) return;
    reach.used.add(`${file}#${name}`);
    const module = modules.get(file);
    const declaration = module?.declarations.get(name);
    if (!module || !declaration) return;

    const folder = posix.dirname(file);
    for (const { name: owner, member = '' } of declaration.properties)
      if (!module.imports.has(owner)) note(reach.properties, folder, member);
    for (const { name: local, member } of declaration.mentions) {
      const { file: from, exported } = module.imports.get(local) ?? { file, exported: local };
      visit(from, exported ?? member ?? '');
      if (member) reach.used.add(`${from}#${exported}.${member}`);
      else note(reach.passedIn, `${from}#${exported}`, folder);
    }
  }

  for (const [file, { declarations }] of modules)
    if (file.startsWith('ui/')) for (const name of declarations.keys()) visit(file, name);
  return reach;
}

export interface RouteUse {
  /** As `AREA/EXPORT`, or for one of a group of routes as `AREA/GROUP.MEMBER`. */
  name: string;
  isCalled: boolean;
}

/** Whether a view reaches a call of each route that api/ exports, alone or in a group. */
export async function findRouteUse(): Promise<Map<Route, RouteUse>> {
  const { used, passedIn, properties } = followViews();
  const uses = new Map<Route, RouteUse>();
  function record(route: Route, name: string, isCalled: boolean): void {
    const known = uses.get(route);
    uses.set(route, { name: known?.name ?? name, isCalled: isCalled || known?.isCalled === true });
  }

  for (const file of sourcesIn('api').filter((path) => path !== 'api/routes.ts')) {
    const [, area] = file.split('/');
    for (const [name, value] of Object.entries(await importFile(file))) {
      const id = `${withoutEnding(file)}#${name}`;
      if (isRoute(value)) record(value, `${area}/${name}`, used.has(id));
      const folders = [...(passedIn.get(id) ?? [])];
      for (const [member, route] of Object.entries(value ?? {})) {
        if (!isRoute(route)) continue;
        // A group that is passed around is taken to be behind any such property in that area.
        const isRead = folders.some((folder) => properties.get(folder)?.has(member));
        record(route, `${area}/${name}.${member}`, isRead || used.has(`${id}.${member}`));
      }
    }
  }
  return uses;
}
