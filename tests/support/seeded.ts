export { seededRoller } from '#shared/dice/seeded';
