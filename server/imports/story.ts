import type { Device } from '../../api/inventory/devices';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import { Ledger, type KnownProcess } from './ledger';
import { CREATION_SOURCES, isIdentifiable, type Mention, type Sighting } from './records/sighting';

/** What one batch of one host's records says, by process. */
export interface Story {
  device: Device;
  /** The GUIDs of stored processes that a new one could clash with. */
  takenGuids: Set<string>;
  /** Each process that is mentioned, with the record that tells most about it. */
  mentioned: Map<KnownProcess, Sighting>;
  /** Each process's parent, and what the record that links them says of that parent. */
  parents: Map<KnownProcess, { process: KnownProcess; mention: Mention }>;
  /** In order of time, each record with the process that it is about. */
  scenes: { sighting: Sighting; process?: KnownProcess; isBirth: boolean }[];
}

export function follow(
  device: Device,
  sightings: readonly Sighting[],
  stored: readonly ProcessRow[],
): Story {
  const ledger = new Ledger(stored);
  const takenGuids = new Set(stored.map(({ process_guid }) => process_guid));
  const story: Story = { device, takenGuids, mentioned: new Map(), parents: new Map(), scenes: [] };
  const note = (process: KnownProcess, sighting: Sighting): KnownProcess => {
    if (!story.mentioned.has(process)) story.mentioned.set(process, sighting);
    return process;
  };
  const resolve = (mention: Mention | undefined, sighting: Sighting): KnownProcess | undefined =>
    isIdentifiable(mention) ? note(ledger.mentioned(mention, sighting.time), sighting) : undefined;
  const inOrder = sightings.toSorted((a, b) => a.time - b.time);

  // Creations are settled first, the fullest accounts first: files come in any order.
  const creations = new Map<Sighting, { process: KnownProcess; isBirth: boolean }>();
  for (const source of CREATION_SOURCES) {
    for (const sighting of inOrder) {
      if (sighting.kind !== 'created' || sighting.source !== source) continue;
      const creation = ledger.created(sighting.process, source, sighting.time);
      creations.set(sighting, creation);
      note(creation.process, sighting);
    }
  }

  for (const sighting of inOrder) {
    const { process = resolve(sighting.process, sighting), isBirth = false } =
      creations.get(sighting) ?? {};
    story.scenes.push({ sighting, process, isBirth });
    if (!process) continue;
    if (sighting.kind === 'ended') process.endedAt ??= sighting.time;
    if (sighting.kind === 'acted') resolve(sighting.target, sighting);

    const isLesserRepeat =
      sighting.kind === 'created' && sighting.source === 'SECURITY' && !isBirth;
    if (!sighting.parent || isLesserRepeat || story.parents.has(process)) continue;
    const parent = resolve(sighting.parent, sighting);
    if (parent && parent !== process)
      story.parents.set(process, { process: parent, mention: sighting.parent });
  }
  return story;
}
