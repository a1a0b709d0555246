export { findChromium } from './chromium.ts';
export { closedLater, temporaryFolder } from './cleanup.ts';
export { connectOverStdio, connectTo } from './clients.ts';
export { repositoryPath, TEST_CLIENT, VITALS } from './command.ts';
export { exportXml } from './export-xml.ts';
export { startModelStandIn } from './model-stand-in.ts';
export { runCommand, serveHttp, startCommand } from './processes.ts';
