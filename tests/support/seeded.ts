export { seededRoller } from '../../src-shared/dice/seeded';
