const anywhere =
  /\.(uasset|umap|uexp|ubulk|uptnl|uproject)\b|(?<![a-z0-9_.-])\/Game\/|\b(blueprint|data ?table)s?\b|蓝图|藍圖|数据表|資料表/i;
const assetName = /\b(W?BP|BPI|WB|ABP|SM|SK|DA|DT|MI|GA|GE|GI|PC|HUD|AI|BT|BB|AN|AM)_[\p{L}\d_]{2}/iu;
const looseWord = /\b(unreal engine|assets?)\b|虚幻引擎|资产/i;

/**
 * Whether a user's message calls for the Unreal tools. Weak signs, such as `BP_Door` or "asset", count only in an
 * Unreal project; `isInProject` is asked only when it decides the answer.
 */
export function hasUnrealIntent(message: string, isInProject: () => boolean): boolean {
  return anywhere.test(message) || ((assetName.test(message) || looseWord.test(message)) && isInProject());
}
