export { reachBytes, reachCost } from './cost.ts';
export { describeRow, describeTable, describeTableThrow, diceName, rolledInside } from './describe.ts';
