import { expect, test } from 'vitest';
import { requiredWord } from './required-words';

test.each([
  ['.*\\\\Temp\\\\.*', 'temp'],
  ['(?-i).*Hidden(one|another)+.*', 'hidden'],
  ['colou?r', 'colo'],
  ['abcd{0,2}[wxyz]{1000}', 'abc'],
  ['powershell', 'power'],
  ['curl|wget', undefined],
  ['\\x41bcd', undefined],
  ['[]abcd]', undefined],
])('%s needs %s', (pattern, word) => expect(requiredWord(pattern)).toBe(word));
