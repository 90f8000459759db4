import { KIT_CHARTS } from '../kit/chart-meta';
import { NAMED_FLOWS, type CatalogueEntry } from '../kit/samples';
import { describeChart, metaOf } from './chart';
import type { LiveActor } from './live-protocol';

export interface Section {
  kind: 'named' | 'area' | 'chart';
  name: string;
  entries: CatalogueEntry[];
}

export function areaOf({ source }: CatalogueEntry): string {
  return source.replace(/\/.*/, '');
}

/** The named flows, then each area, then the kit's charts with their configured instances. */
export function toSections(catalogue: CatalogueEntry[], filter: string): Section[] {
  const words = filter.toLowerCase().split(/\s+/);
  const entries = catalogue.filter((entry) =>
    words.every((word) => searchText(entry).includes(word)),
  );
  const named = NAMED_FLOWS.flatMap((id) => entries.filter(({ machine }) => machine.id === id));
  const areas = [...new Set(entries.map(areaOf))];
  const sections: Section[] = [
    { kind: 'named', name: '', entries: named },
    ...areas.map((name) => ({
      kind: 'area' as const,
      name,
      entries: entries.filter((entry) => areaOf(entry) === name && !named.includes(entry)),
    })),
    ...Object.entries(KIT_CHARTS).map(([chart, name]) => ({
      kind: 'chart' as const,
      name,
      entries: entries.filter(({ machine }) => metaOf(machine).chart === chart),
    })),
  ];
  return sections.filter((section) => section.entries.length > 0);
}

function searchText({ machine, source }: CatalogueEntry): string {
  const { root, states, transitions } = describeChart(machine);
  const names = [
    ...states.map(({ name }) => name),
    ...transitions.map(({ trigger }) => trigger.name),
  ];
  return [machine.id, source, root.description, metaOf(machine).chart, ...names]
    .join(' ')
    .toLowerCase();
}

/** The areas whose machines run behind every page. */
const AMBIENT_AREAS = ['kit', 'session', 'shell'];

/** The actor to show first for a page: its own largest machine, or else the session. */
export function mostTellingActor(
  actors: readonly LiveActor[],
  catalogue: CatalogueEntry[],
): LiveActor | undefined {
  const weightOf = ({ machineId }: LiveActor): number => {
    const entry = catalogue.find(({ machine }) => machine.id === machineId);
    if (!entry) return 0;
    return (
      describeChart(entry.machine).transitions.length *
      (AMBIENT_AREAS.includes(areaOf(entry)) ? 1 : 100)
    );
  };
  return actors.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
}
