// The MCP SDK takes these two from a module for each runtime. Node's brings Ajv, an eighth of the server's start, whose
// only use is to check a user's answers to a server's forms. This server shows none, so its bundle has no validator.
export { default as process } from 'node:process';

export class DefaultJsonSchemaValidator {
  getValidator() {
    throw new Error('This bundle has no JSON Schema validator. Remove the alias in scripts/build.js to use one.');
  }
}
