export type { Envelope } from '../queue/envelope.js';
export { AssetError } from './error.js';
export { assetParamsSchema, type AssetParams } from './params.js';
export { runAsset, type AssetOptions } from './tool.js';
export { parseAsset, type Asset, type AssetDocument } from './yaml/asset.js';
export type { Fields, Value } from './yaml/nodes.js';
