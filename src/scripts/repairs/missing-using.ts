import type { Repairer } from './repairer.js';

export const missingUsing: Repairer = ({ namespaces, importAt }) => {
  if (namespaces?.length !== 1 || importAt === undefined) return undefined;
  const directive = `using ${namespaces[0]};`;
  // No line break, so that later errors and stack traces keep the script's own line numbers.
  return {
    description: `Added '${directive}'`,
    edits: [{ start: importAt, length: 0, text: `${directive} ` }],
  };
};
