import { findProject } from '../../editor/project.js';
import { unityInstructions } from '../../tools/unity-tools.js';
import { unrealTools } from '../../tools/unreal-tools.js';
import { hasUnrealIntent } from '../../unreal/intent.js';
import { isInUnrealProject } from '../../unreal/project/project.js';
import { unrealInstructions } from '../../unreal/shipped.js';
import type { Topic } from './intents.js';

const unityInEnglish =
  /(?<![a-z])(unity|prefab|gameobject|monobehaviou?r|scriptableobject|rigidbod(y|ies)|play ?mode)/i;
const unityInChinese = /团结引擎|[预預][制製][体體件]|游戏(对象|物体)|遊戲物件|播放模式|刚体|剛體/;

export const topics: Topic[] = [
  {
    name: 'unity',
    isMeant: (text, cwd) => unityInEnglish.test(text) || unityInChinese.test(text) || !!(cwd && findProject(cwd)),
    instructions: () => unityInstructions,
    tools: [],
  },
  {
    name: 'unreal',
    isMeant: (text, cwd) => hasUnrealIntent(text, () => !!cwd && isInUnrealProject(cwd)),
    instructions: unrealInstructions,
    tools: unrealTools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  },
];
