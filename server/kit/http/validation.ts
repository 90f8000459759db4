import type { z } from 'zod';
import { ApiError, badRequest } from '../../../api/kit/errors';
import { describeSize } from '../../../api/kit/files';
import { decodeText } from '../text';
import { parseJson } from './json';

export const MAX_JSON_BYTES = 10 * 1024 * 1024;

/** Only the first fault is reported, so there is no need to look for the others. */
const TO_FIRST_FAULT = { reportInput: true, abortEarly: true };

/** Clients send no body, or `null`, where they mean an empty object. */
export async function readJsonBody(request: Request): Promise<unknown> {
  const text = decodeText(await readLimited(request.body, MAX_JSON_BYTES)).trim();
  return parseJson(text || 'null', 'The request body') ?? {};
}

export function validate(schema: z.ZodType, input: unknown): unknown {
  const { success, data, error } = check(schema, input);
  if (success) return data;
  const [issue] = error.issues;
  const field = describePath(issue?.path ?? []);
  const message = `${field}: ${issue?.message ?? 'Invalid input'}.`;
  if (issue?.code !== 'invalid_value') throw badRequest('INVALID_REQUEST', message, { field });
  throw badRequest('INVALID_ENUM_VALUE', message, {
    field,
    invalid_value: typeof issue.input === 'string' ? issue.input : undefined,
    known_values: issue.values.map(String),
  });
}

function check(schema: z.ZodType, input: unknown): z.ZodSafeParseResult<unknown> {
  try {
    return schema.safeParse(input, TO_FIRST_FAULT);
  } catch (error) {
    // Zod still gathers lesser faults, and a list with very many of them overflows its stack.
    if (!(error instanceof RangeError)) throw error;
    throw badRequest('INVALID_REQUEST', 'The request holds too many invalid values to name one.');
  }
}

/** A body's chunks, ending in a 413 as soon as they pass a limit. */
export async function* limitedChunks(
  body: ReadableStream<Uint8Array> | null,
  maxBytes: number,
  message: string,
): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > maxBytes) throw new ApiError(413, 'TOO_LARGE', message);
    yield chunk.value;
  }
}

/** A multipart upload that is small enough to hold in memory. */
export async function readForm(
  upload: ReadableStream<Uint8Array>,
  contentType: string | undefined,
  maxBytes = MAX_JSON_BYTES,
): Promise<FormData> {
  const headers = { 'Content-Type': contentType ?? '' };
  const bytes = new Uint8Array(await readLimited(upload, maxBytes));
  return new Response(bytes, { headers }).formData().catch(() => {
    throw badRequest('INVALID_REQUEST', 'The request body is not a multipart form.');
  });
}

/** The parts of a multipart upload, each as text. */
export async function readFormParts(
  upload: ReadableStream<Uint8Array>,
  contentType: string | undefined,
): Promise<Map<string, string>> {
  const form = await readForm(upload, contentType);
  const parts = new Map<string, string>();
  for (const [name, part] of form)
    parts.set(name, decodeText(new Uint8Array(await new Blob([part]).arrayBuffer())));
  return parts;
}

/** A small file, sent as the body itself or as the file of a multipart form. */
export async function readFile(
  upload: ReadableStream<Uint8Array>,
  contentType: string | undefined,
): Promise<Uint8Array> {
  if (!contentType?.startsWith('multipart/')) return readLimited(upload, MAX_JSON_BYTES);
  const parts = [...(await readForm(upload, contentType)).values()];
  const file = parts.find((part) => typeof part !== 'string');
  if (!file) throw badRequest('INVALID_REQUEST', 'The form holds no file.');
  return new Uint8Array(await file.arrayBuffer());
}

async function readLimited(
  body: ReadableStream<Uint8Array> | null,
  maxBytes: number,
): Promise<Buffer> {
  const message = `This request's body holds at most ${describeSize(maxBytes)}.`;
  const chunks: Uint8Array[] = [];
  for await (const chunk of limitedChunks(body, maxBytes, message)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function describePath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').replace(/^\./, '') || 'body';
}
