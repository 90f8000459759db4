// The ids and other values that answers have held, from which later requests are made.
import { PATH_PARAMETER, type Route } from '../../../api/kit/route';

const KEPT = 3;
const MAX_PATHS = 12;

export class Sightings {
  /** By field name, and then by the path of the route that answered. The latest come first. */
  private readonly values = new Map<string, Map<string, unknown[]>>();
  /** The values that have led to a record, by the route's path up to that parameter. */
  private readonly proven = new Map<string, string>();

  note(route: Route, path: string, answer: string): void {
    const segments = path.split('/');
    for (const [index, start] of startsOf(route.path).entries())
      this.proven.set(start, segments[index] ?? '');
    if (route.download || route.path.includes('facet') || !/^[[{]/.test(answer)) return;
    for (const [name, value] of leavesOf(JSON.parse(answer)).toReversed()) {
      const sources = this.values.get(name) ?? new Map<string, unknown[]>();
      const kept = new Set([value, ...(sources.get(route.path) ?? [])]);
      this.values.set(name, sources.set(route.path, [...kept].slice(0, KEPT)));
    }
  }

  /** A field called `policy_id` also takes the `id` that a route of policies gave. */
  valuesOf(name: string, { path }: Pick<Route, 'path'>): unknown[] {
    const single = name.replace(/s$/, '');
    const noun = /^(\w{3,}?)y?_?id$/i.exec(single)?.[1];
    const ids = noun ? this.sourcesOf('id').filter(([source]) => source.includes(noun)) : [];
    return nearestFirst([...ids, ...this.sourcesOf(name), ...this.sourcesOf(single)], path);
  }

  /** Addresses that may name a record, the likeliest first. */
  pathsFor(route: Route, template: string): string[] {
    const starts = startsOf(route.path);
    const choices = template.split('/').map((segment, index) => {
      const name = segment.replace(PATH_PARAMETER, '$1');
      if (name === segment) return [segment];
      const start = starts[index] ?? '';
      const names = [name, 'id', name.replace(/^.*_/, ''), ...(name === 'hash' ? ['sha256'] : [])];
      const seen = nearestFirst(
        names.flatMap((field) => this.sourcesOf(field)),
        start,
      );
      const known = this.valuesOf(name, { path: start });
      const found = [...seen.slice(0, MAX_PATHS / 2), ...known].map(String).map(encodeURIComponent);
      return [...new Set([this.proven.get(start), ...found])].filter((id) => id !== undefined);
    });
    const varied = choices.findLastIndex((options) => options.length > 1);
    return Array.from({ length: MAX_PATHS }, (_, turn) =>
      choices.map((options, index) => options[index === varied ? turn : 0] ?? '1').join('/'),
    );
  }

  private sourcesOf(name: string): [string, unknown[]][] {
    return [...(this.values.get(name) ?? [])].toReversed();
  }
}

function startsOf(path: string): string[] {
  return path.split('/').map((_, index, segments) => segments.slice(0, index + 1).join('/'));
}

function nearestFirst(sources: [string, unknown[]][], path: string): unknown[] {
  const segments = new Set(path.split('/').filter((segment) => !segment.startsWith('{')));
  const nearness = (source: string): number =>
    source.split('/').reduce((sum, segment) => sum + (segments.has(segment) ? 1 : -0.1), 0);
  const sorted = sources.toSorted(([a], [b]) => nearness(b) - nearness(a));
  return [...new Set(sorted.flatMap(([, values]) => values))];
}

/** The shallowest first, so that a record's own id comes before those of its parts. */
function leavesOf(answer: unknown): [string, unknown][] {
  const found: [string, unknown][] = [['', answer]];
  for (const [name, value] of found) {
    if (Array.isArray(value))
      found.push(...value.slice(0, KEPT).map((item): [string, unknown] => [name, item]));
    else if (value && typeof value === 'object') found.push(...Object.entries(value));
  }
  return found.filter(([, value]) => typeof value !== 'object' && value !== '');
}
