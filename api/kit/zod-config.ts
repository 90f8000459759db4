import { z } from 'zod';

// Compiled parsers need `eval`, which the content security policy forbids. This must run before the
// first object schema is built, so the modules that load earliest import it.
z.config({ jitless: true });
