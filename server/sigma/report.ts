import { findTacticId } from '../../api/alerts/attack';
import { MAX_TITLE_LENGTH, type ReportDraft } from '../../api/watchlists/reports';
import { MAX_DESCRIPTION_LENGTH } from '../../api/watchlists/watchlists';
import { uuidOf } from '../kit/hashing';
import { Refusal } from './refusal';
import type { Rule } from './rule';

const SEVERITIES = new Map([
  ['informational', 1],
  ['low', 3],
  ['medium', 5],
  ['high', 8],
  ['critical', 10],
]);
const MAX_TAGS = 100;

/** A rule's report has the same id each time, so importing the rule again replaces it. */
export function toReportDraft(rule: Rule, query: string): ReportDraft & { id: string } {
  const { title, description, author, level = 'medium', references, tags, falsepositives } = rule;
  const benign = falsepositives.filter((cause) => !/^(?:unknown|unlikely)$/i.test(cause));
  const paragraphs = [
    description,
    benign.length > 0 && `Known false positives: ${benign.join('; ')}`,
  ];
  return {
    id: uuidOf('sigma', rule.id?.toLowerCase() ?? title).replaceAll('-', ''),
    title: title.slice(0, MAX_TITLE_LENGTH),
    description: paragraphs.filter(Boolean).join('\n\n').slice(0, MAX_DESCRIPTION_LENGTH),
    author: author?.slice(0, MAX_TITLE_LENGTH),
    severity: severityOf(level),
    link: references.find(
      (address) => /^https?:\/\/\S{1,1000}$/.test(address) && URL.canParse(address),
    ),
    tags: ['sigma', ...tags.slice(0, MAX_TAGS).map(toTag)],
    iocs_v2: [{ id: 'query', match_type: 'query', query }],
  };
}

function severityOf(level: string): number {
  const severity = SEVERITIES.get(level.toLowerCase());
  if (severity) return severity;
  const known = [...SEVERITIES.keys()].join(', ');
  throw new Refusal(`Its level, "${level.slice(0, 40)}", is not one of: ${known}.`);
}

function toTag(tag: string): string {
  const [, attack] = /^attack\.(.+)$/i.exec(tag) ?? [];
  if (attack && /^t\d{4}(?:\.\d{3})?$/i.test(attack)) return attack.toUpperCase();
  return (attack && findTacticId(attack)) || tag.slice(0, 100);
}
