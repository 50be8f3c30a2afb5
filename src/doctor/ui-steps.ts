import { after, holds, root, type Step } from './step.js';

const created = 'create a button';
const button = `GameObject.Find("${root}").GetComponentInChildren<UnityEngine.UI.Button>()`;
const always = { state: 'EditorAndRuntime' };

/** Without uGUI the first step is skipped, and so are those that need it. */
export const uiSteps: Step[] = [
  {
    name: created,
    command: 'create_object',
    params: { ui: 'Button', parent: root, text: 'Go', properties: { onClick: [{ method: 'name', argument: 'Go' }] } },
    shows: '"label"',
    excuses: ['unsupported'],
  },
  ...after(created, [
    holds(
      'built-in UI sprites and font',
      `${button}.image.sprite.name == "UISprite" && Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf") != null &&
        new[] { "Background", "InputFieldBackground", "Knob", "Checkmark" }
          .All(name => AssetDatabase.GetBuiltinExtraResource<Sprite>($"UI/Skin/{name}.psd") != null)`,
    ),
    {
      name: 'wire an event',
      command: 'set_property',
      params: {
        target: `${root}/Canvas/Button`,
        property: 'onClick',
        value: [
          { method: 'name', argument: 'Clicked', ...always },
          { method: 'SetParent', argument: root, ...always },
        ],
      },
    },
  ]),
  ...after('wire an event', [
    holds(
      'listeners are called',
      `var button = ${button}; button.onClick.Invoke();
      return button.name == "Clicked" && button.transform.parent.name == "${root}";`,
    ),
  ]),
];
