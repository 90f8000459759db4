// Reading rules out of YAML.
import { z } from 'zod';
import { Refusal } from './refusal';
import { readYaml } from './yaml';

const text = z
  .string()
  .nullish()
  .transform((value) => value?.trim() || undefined);
/** Details that decide nothing are dropped when they are malformed. */
const detail = text.catch(undefined);
const details = z.array(z.string()).catch([]);

const rule = z.object({
  title: z.string().trim().min(1),
  id: detail,
  description: detail,
  author: detail,
  level: detail,
  references: details,
  tags: details,
  falsepositives: details,
  logsource: z.object({ category: text, product: text, service: text }),
  detection: z.looseObject({ condition: z.union([z.string(), z.array(z.string()).min(1)]) }),
});

export type Rule = z.output<typeof rule>;

export interface Document {
  /** Where it starts in its file, from 1. */
  line: number;
  text: string;
}

/** A file's documents. Splitting first keeps a broken one from taking the others with it. */
export function splitDocuments(file: string): Document[] {
  const documents: { line: number; lines: string[] }[] = [{ line: 1, lines: [] }];
  for (const [index, line] of file.split('\n').entries()) {
    if (/^(?:---|\.\.\.)(?:\s|$)/.test(line)) documents.push({ line: index + 2, lines: [] });
    else documents.at(-1)?.lines.push(line);
  }
  return documents
    .filter(({ lines }) => lines.some((line) => /^\s*[^\s#%]/.test(line)))
    .map(({ line, lines }) => ({ line, text: lines.join('\n') }));
}

export function parseRule({ line, text: yaml }: Document): Rule {
  const content = readYaml(yaml, line);
  const kind = ['correlation', 'filter', 'action'].find(
    (key) => typeof content === 'object' && content && key in content,
  );
  if (kind)
    throw new Refusal(
      `A document with "${kind}" builds on other rules, and each rule is converted alone.`,
    );
  const { success, data, error } = rule.safeParse(content);
  if (success) return data;
  const place = error.issues[0]?.path.join('.');
  throw new Refusal(place ? `Its ${place} is missing or malformed.` : 'It is not a Sigma rule.');
}

/** For a rule that cannot be parsed, too. */
export function titleOf({ text: yaml }: Document): string | undefined {
  const written = /^title:(.*)/m.exec(yaml)?.[1]?.trim();
  return written?.replace(/^['"]|['"]$/g, '').slice(0, 200) || undefined;
}
