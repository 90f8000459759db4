// A first look at an upload, so that one that cannot be imported is refused with its cause.
import { MAX_IMPORT_BYTES, MAX_IMPORT_FILES } from '../../api/imports/imports';
import type { ImportSummary } from '../../api/jobs/payloads';
import { badRequest } from '../../api/kit/errors';
import { readContents, type Upload } from './files/contents';
import { readFrames } from './files/frames';
import { expandsTooFar, tooManyFiles } from './files/uploads';
import { readRecord } from './records/record';

/** A file in which this many records in a row cannot be read is not a log. */
const RECORDS_TRIED = 1000;

export interface Survey {
  /** Once expanded. */
  bytes: number;
  /** Each file that will be left out, with its place among all of them. */
  skippedFiles: (ImportSummary['skipped_files'][number] & { index: number })[];
}

export async function surveyUploads(
  uploads: readonly Upload[],
  maxBytes = MAX_IMPORT_BYTES,
): Promise<Survey> {
  const survey: Survey = { bytes: 0, skippedFiles: [] };
  async function* counted(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) {
      survey.bytes += chunk.length;
      if (survey.bytes > maxBytes) throw expandsTooFar(maxBytes);
      yield chunk;
    }
  }

  let index = 0;
  for await (const content of readContents(uploads)) {
    if (index === MAX_IMPORT_FILES) throw tooManyFiles();
    const reason =
      'bytes' in content ? await findFault(counted(content.bytes)) : content.unreadable;
    if (reason) survey.skippedFiles.push({ index, name: content.name, reason });
    index++;
  }
  if (survey.skippedFiles.length < index) return survey;

  const [first] = survey.skippedFiles;
  if (!first) throw badRequest('UNKNOWN_FORMAT', 'It holds no files.');
  const cause = index > 1 ? `None of its ${index} files can be read. ${first.name}: ` : '';
  throw badRequest('UNKNOWN_FORMAT', cause + first.reason);
}

/** Reads to the end in any case, which finds damage and counts the bytes. */
async function findFault(bytes: AsyncGenerator<Buffer>): Promise<string | undefined> {
  // Leaving a loop over the bytes would close them, so it is given a view that cannot.
  const fault = await findFaultAtStart({
    [Symbol.asyncIterator]: () => ({ next: () => bytes.next() }),
  });
  while (!(await bytes.next()).done);
  return fault;
}

async function findFaultAtStart(bytes: AsyncIterable<Buffer>): Promise<string | undefined> {
  let tried = 0;
  let fault: string | undefined;
  for await (const frames of readFrames(bytes)) {
    for (const { line, text } of frames) {
      const { time, leftOut } = readRecord(text);
      if (time !== undefined) return undefined;
      fault ??= `No record in it can be read. Line ${line}: ${leftOut}. Parapet reads Windows and Sysmon events as JSON or XML, forwarder events and v7 alerts.`;
      if (++tried === RECORDS_TRIED) return fault;
    }
  }
  return fault ?? 'It is empty.';
}
