const SYSTEM_ACTORS = new Map([
  ['SAMPLE_DATA', 'Sample data'],
  ['SUPPRESSION_RULE', 'a suppression rule'],
  ['AUTO_DISMISSAL', 'an autoclose rule'],
]);

/** Who made a change: a user, a key, or a part of Parapet. */
export function describeActor(actor: string): string {
  return SYSTEM_ACTORS.get(actor) ?? actor;
}
