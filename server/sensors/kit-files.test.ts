import { expect, test } from 'vitest';
import { companyCodeIn } from './kit-files';

test.each(['CompanyCode = ABC123', 'companycode="ABC123"', '  COMPANYCODE\t=\tABC123 '])(
  'the code is read from %s',
  (line) => {
    expect(companyCodeIn(`[customer]\nEncodedCompanyCode = X\n${line}\n`)).toBe('ABC123');
  },
);
