import { testModelsOf } from '../kit/test-models';

await testModelsOf('access');
