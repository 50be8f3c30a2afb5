import { holds, type Step } from './step.js';

export const hiddenMembers: Step = holds(
  'private members',
  'DSH.UnityBridge.SelfTest.HiddenProbe.calls = 4; return DSH.UnityBridge.SelfTest.HiddenProbe.Count() == 5;',
);
