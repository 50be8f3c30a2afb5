/** Project files for games that use the Input System. */

const yaml = (classId, body) => `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!${classId} &1\n${body}\n`;

export const withInputSystem = {
  'Packages/manifest.json': JSON.stringify({ dependencies: { 'com.unity.inputsystem': '1.7.0' } }),
};

export const noReloadOnPlay = {
  'ProjectSettings/EditorSettings.asset': yaml(
    159,
    'EditorSettings:\n  m_EnterPlayModeOptionsEnabled: 1\n  m_EnterPlayModeOptions: 1',
  ),
};

export const inputHandling = (handler: 'legacy' | 'new' | 'both') => ({
  'ProjectSettings/ProjectSettings.asset': yaml(
    129,
    `PlayerSettings:\n  activeInputHandler: ${['legacy', 'new', 'both'].indexOf(handler)}`,
  ),
});

const bind = (action, path, more = {}) => ({
  action,
  path,
  groups: path.startsWith('<Gamepad>') ? 'Gamepad' : ';Keyboard&Mouse',
  ...more,
});
const composite = (action, path, parts) => [
  { action, path, isComposite: true },
  ...Object.entries(parts).map(([name, key]) => bind(action, `<Keyboard>/${key}`, { name, isPartOfComposite: true })),
];
let ids = 0;
const action = (name, type = 'Button', more = {}) => ({
  name,
  type,
  id: `00000000-0000-0000-0000-${String(++ids).padStart(12, '0')}`,
  ...more,
});
const scheme = (name, ...paths) => ({ name, bindingGroup: name, devices: paths.map((devicePath) => ({ devicePath })) });

/** An .inputactions file like the one of Unity's template. */
export const controls = JSON.stringify({
  name: 'Controls',
  maps: [
    {
      name: 'Player',
      actions: [
        action('Move', 'Value'),
        action('Look', 'Value'),
        action('Jump'),
        action('Interact', 'Button', { interactions: 'Hold(duration=0.25)' }),
        action('Save'),
        action('Brake', 'Value'),
        action('Pause'),
      ],
      bindings: [
        bind('Move', '<Gamepad>/leftStick'),
        ...composite('Move', 'Dpad', { up: 'w', down: 's', left: 'a', right: 'd' }),
        bind('Look', '<Pointer>/delta'),
        bind('Jump', '<Keyboard>/space'),
        bind('Jump', '<Gamepad>/buttonSouth'),
        bind('Interact', '<Keyboard>/e'),
        ...composite('Save', 'OneModifier', { modifier: 'ctrl', binding: 'k' }),
        bind('Brake', '<Gamepad>/leftTrigger'),
        bind('Pause', '<Keyboard>/escape'),
      ],
    },
    { name: 'Menu', actions: [action('Resume')], bindings: [bind('Resume', '*/{Submit}')] },
  ],
  controlSchemes: [scheme('Keyboard&Mouse', '<Keyboard>', '<Mouse>'), scheme('Gamepad', '<Gamepad>')],
});
