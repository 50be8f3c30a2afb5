import type { Properties, Value } from './model.js';
import type { PackageCursor } from './package-cursor.js';
import { readPinType } from './pins.js';

export type Read = (data: PackageCursor) => Value;

const real: Read = (data) => data.real();
const f32: Read = (data) => data.f32();
const f64: Read = (data) => data.f64();
const i32: Read = (data) => data.i32();
const u8: Read = (data) => data.u8();
const bool: Read = (data) => data.bool();
const softPath: Read = (data) => data.softPath();

const keyCount: Read = (data) => {
  const [size, count] = [data.u32(), data.u32()];
  data.skip(size * count);
  return `(${count} keys)`;
};

function struct(members: Record<string, Read>): (data: PackageCursor) => Properties {
  const entries = Object.entries(members);
  return (data) => {
    const value: Properties = {};
    for (const [name, read] of entries) value[name] = read(data);
    return value;
  };
}

const all = (names: string, read: Read): Record<string, Read> =>
  Object.fromEntries(names.split(' ').map((name) => [name, read]));
const of = (names: string, read: Read): Read => struct(all(names, read));
const box = (corner: Read): Read => struct({ Min: corner, Max: corner, IsValid: u8 });

const vector = of('X Y Z', real);
const vector2 = of('X Y', real);
const vector2f = of('X Y', f32);
const vector3f = of('X Y Z', f32);
const color = of('B G R A', u8);
const linearColor = of('R G B A', f32);
const frameBound = struct({ Type: u8, Value: i32 });

/** A wire of a material graph. `constant` is what the input holds without one. */
function materialInput(constant?: Read): Read {
  return (data) => {
    const input: Properties = { Expression: data.object() };
    const output = data.i32();
    if (output) input.OutputIndex = output;
    const name = data.pinName();
    if (name && name !== 'None') input.InputName = name;
    const isMasked = data.i32() !== 0;
    const channels = [...'RGBA'].filter(() => data.i32() !== 0).join('');
    if (isMasked) input.Mask = channels;
    const [usesConstant, value] = constant ? [data.bool(), constant(data)] : [];
    if (usesConstant) input.Constant = value;
    return input;
  };
}

/** The first value says whether the overrides for platforms were stripped. */
function perPlatform(read: Read): Read {
  return (data) => {
    const isCooked = data.bool();
    const value = read(data);
    const overrides = isCooked ? [] : data.list((): [string, Value] => [data.name(), read(data)]);
    return overrides.length > 0 ? { Default: value, ...Object.fromEntries(overrides) } : value;
  };
}

/** A sequencer's curve, without its tangents. Times and values are two arrays, each with its element's size. */
function channel(read: Read): Read {
  return (data) => {
    const elements = (readStart: Read): Value[] => {
      const size = data.i32();
      return data.list(() => {
        const end = data.at + size;
        const value = readStart(data);
        data.skip(end - data.at);
        return value;
      });
    };
    data.skip(2);
    const [Frames, Values, fallback] = [elements(i32), elements(read), read(data)];
    const Default = data.bool() ? fallback : undefined;
    data.skip(data.versions.fortnite >= 53 ? 12 : 8);
    return { Frames, Values, Default };
  };
}

const smartName: Read = (data) => {
  const name = data.name();
  data.skip((data.versions.animPhys < 5 ? 2 : 0) + (data.versions.animPhys < 10 ? 16 : 0));
  return name;
};

/** A table for picking a random triangle. */
const sampler: Read = (data) => {
  const count = data.i32();
  data.skip(4 * count);
  data.skip(4 * data.i32() + 4);
  return `(${count} weights)`;
};

/** The structs that are stored as bare values. All others are lists of tagged properties. */
export const nativeStructs = new Map<string, Read>(
  Object.entries({
    Vector: vector,
    ...all('Vector4 Quat Plane', of('X Y Z W', real)),
    ...all('Vector4f Quat4f Plane4f', of('X Y Z W', f32)),
    ...all('Vector4d Quat4d Plane4d', of('X Y Z W', f64)),
    ...all('Vector2f DeprecateSlateVector2D', vector2f),
    ...all('SoftObjectPath SoftClassPath StringAssetReference StringClassReference', softPath),
    ...all('DateTime Timespan', (data) => data.i64()),
    ...all('IntPoint IntVector2 Int32Point Int32Vector2', of('X Y', i32)),
    ...all('ExpressionInput MaterialAttributesInput', materialInput()),
    Vector2D: vector2,
    Vector3f: vector3f,
    Vector3d: of('X Y Z', f64),
    IntVector: of('X Y Z', i32),
    IntVector4: of('X Y Z W', i32),
    Rotator: of('Pitch Yaw Roll', real),
    Rotator3f: of('Pitch Yaw Roll', f32),
    Matrix: (data) => data.list(() => data.real(), 16),
    Color: color,
    LinearColor: linearColor,
    Box: box(vector),
    Box2D: box(vector2),
    Box2f: box(vector2f),
    Box3f: box(vector3f),
    Guid: (data) => data.guid(),
    FrameNumber: i32,
    GameplayEffectVersion: u8,
    MovieSceneFloatChannel: channel(f32),
    MovieSceneDoubleChannel: channel(f64),
    MovieSceneFrameRange: struct({ Lower: frameBound, Upper: frameBound }),
    GameplayTagContainer: (data) => data.list(() => data.name()),
    EdGraphPinType: readPinType,
    SimpleCurveKey: of('Time Value', f32),
    RichCurveKey: struct({
      ...all('InterpMode TangentMode TangentWeightMode', u8),
      ...all('Time Value ArriveTangent ArriveTangentWeight LeaveTangent LeaveTangentWeight', f32),
    }),
    RawAnimSequenceTrack: of('PosKeys RotKeys ScaleKeys', keyCount),
    NameCurveKey: struct({ Time: f32, Value: (data) => data.name() }),
    StringCurveKey: struct({ Time: f32, Value: (data) => data.string() }),
    KeyHandleMap: () => null,
    SmartName: smartName,
    SkeletalMeshSamplingLODBuiltData: sampler,
    FontCharacter: struct({ ...all('StartU StartV USize VSize', i32), TextureIndex: u8, VerticalOffset: i32 }),
    NavAgentSelector: (data) => data.u32(),
    PerPlatformFloat: perPlatform(f32),
    PerPlatformInt: perPlatform(i32),
    PerPlatformBool: perPlatform(bool),
    PerPlatformFrameRate: perPlatform(of('Numerator Denominator', i32)),
    ColorMaterialInput: materialInput((data) => (data.versions.fortnite >= 171 ? linearColor : color)(data)),
    ScalarMaterialInput: materialInput(f32),
    VectorMaterialInput: materialInput(vector3f),
    Vector2MaterialInput: materialInput(vector2f),
    ...all('ShadingModelMaterialInput SubstrateMaterialInput StrataMaterialInput', materialInput(i32)),
  } satisfies Record<string, Read>),
);
