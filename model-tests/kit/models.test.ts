import { testModelsOf } from './test-models';

await testModelsOf('kit');
