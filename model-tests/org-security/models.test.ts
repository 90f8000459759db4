import { testModelsOf } from '../kit/test-models';

await testModelsOf('org-security');
