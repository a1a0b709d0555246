import { testUntidyTable } from '../flat-table-support.ts';

testUntidyTable({ servers: 3 });
