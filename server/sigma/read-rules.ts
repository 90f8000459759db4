import { setImmediate as letOthersRun } from 'node:timers/promises';
import { MAX_IMPORT_FILES } from '../../api/imports/imports';
import { badRequest } from '../../api/kit/errors';
import { isRuleFile, MAX_SIGMA_BYTES, type SigmaOutcome } from '../../api/sigma/sigma';
import { MAX_REPORTS } from '../../api/watchlists/watchlists';
import { readContents, type Upload } from '../imports/files/contents';
import { decode } from '../imports/files/text';
import { expandsTooFar, tooManyFiles } from '../imports/files/uploads';
import { wellFormed } from '../kit/text';
import { convertRule } from './convert';
import { Refusal } from './refusal';
import { toReportDraft } from './report';
import { parseRule, splitDocuments, titleOf } from './rule';

const MAX_RULES = 2 * MAX_REPORTS;

type Rejection = SigmaOutcome['rejected'][number];

export interface Conversion extends Omit<Rejection, 'reason'> {
  query: string;
  draft: ReturnType<typeof toReportDraft>;
}

interface RuleFile {
  name: string;
  text: string;
}

/** Every rule in the uploads, converted or refused. One refusal never stops the others. */
export async function readRules(
  uploads: readonly Upload[],
): Promise<{ converted: Conversion[]; rejected: Rejection[] }> {
  const documents = (await readRuleFiles(uploads)).flatMap(({ name, text }) =>
    splitDocuments(text).map((document) => ({ ...document, file: name })),
  );
  if (documents.length === 0)
    throw badRequest('NO_RULES', 'The upload holds no Sigma rule. Rules are .yml files.');
  if (documents.length > MAX_RULES)
    throw badRequest('TOO_MANY_RULES', `Import at most ${MAX_RULES} rules at a time.`);

  const converted = new Map<string, Conversion>();
  const rejected: Rejection[] = [];
  for (const document of documents) {
    await letOthersRun();
    const { file, line } = document;
    try {
      const rule = parseRule(document);
      const query = convertRule(rule);
      const draft = toReportDraft(rule, query);
      const twin = converted.get(draft.id);
      if (twin)
        throw new Refusal(`It has the same id as the rule in ${twin.file}, line ${twin.line}.`);
      converted.set(draft.id, { title: draft.title, file, line, query, draft });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rejected.push({ title: titleOf(document) ?? file, reason: error.message, file, line });
    }
  }
  return { converted: [...converted.values()], rejected };
}

async function readRuleFiles(uploads: readonly Upload[]): Promise<RuleFile[]> {
  const files: RuleFile[] = [];
  let size = 0;
  for await (const content of readContents(uploads)) {
    if (files.length === MAX_IMPORT_FILES) throw tooManyFiles();
    let text = '';
    for await (const piece of 'bytes' in content ? decode(content.bytes) : []) {
      if ((size += piece.length) > MAX_SIGMA_BYTES) throw expandsTooFar(MAX_SIGMA_BYTES);
      text += piece;
    }
    files.push({ name: content.name, text: wellFormed(text) });
  }
  return files.length === 1 ? files : files.filter(({ name }) => isRuleFile(name));
}
