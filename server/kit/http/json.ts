// JSON from a caller. Its shape is checked first, since a small body can be very slow to validate.
import { ApiError, badRequest } from '../../../api/kit/errors';

export const MAX_JSON_DEPTH = 64;
export const MAX_JSON_VALUES = 1_000_000;

const ESCAPED_SURROGATE = /\\ud[89a-f]/i;

/** `what` starts the sentence of a refusal, as in "The request body". */
export function parseJson(text: string, what: string): unknown {
  checkShape(text, what);
  try {
    return JSON.parse(text, ESCAPED_SURROGATE.test(text) ? mendCharacters : undefined);
  } catch (error) {
    const cause = error instanceof Error ? ` ${error.message}.` : '';
    throw badRequest('MALFORMED_JSON', `${what} is not JSON.${cause}`);
  }
}

/** Text that was cut in the middle of an emoji could be stored, but never put in a link. */
function mendCharacters(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}

function checkShape(text: string, what: string): void {
  let [depth, values, isInString] = [0, 1, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '[' || character === '{') [depth, values] = [depth + 1, values + 1];
    else if (character === ']' || character === '}') depth--;
    else if (character === ',') values++;

    if (depth > MAX_JSON_DEPTH)
      throw badRequest('TOO_DEEP', `${what} is nested more than ${MAX_JSON_DEPTH} levels deep.`);
    if (values > MAX_JSON_VALUES)
      throw new ApiError(413, 'TOO_LARGE', `${what} holds more than ${MAX_JSON_VALUES} values.`);
  }
}
