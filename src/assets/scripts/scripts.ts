import path from 'node:path';
import { attempt, listFolder } from '../../common/files.js';
import { addTo } from '../../common/groups.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { decode, readBytes } from '../project/text.js';
import { engineLineage, engineTypeName } from './engine.js';
import { readTypes, type ScriptType, type TypeName } from './source.js';

export interface Declared extends ScriptType {
  entry: Entry;
}

/** A class and its base classes: first those whose source is here, and then Unity's. */
export interface Lineage {
  declared: Declared[];
  engine: string[];
  /** The base class at which the source ends, if it is not one of Unity's listed ones. */
  foreign?: TypeName;
}

const builtInTypes = /^([a-z]+|Vector[234](Int)?|Quaternion|Color(32)?|Rect|Bounds|LayerMask|UnityEvent)$/;
const declaration = /\b(?:class|struct|enum|interface)[ \t]+([\p{L}\d_]+)/gu;
const byProject = new WeakMap<Project, Scripts>();

/** The types that a project's C# files declare. A file is read when it is first needed. */
export class Scripts {
  private readonly files = new Map<string, Declared[]>();
  private readonly lineages = new Map<Declared, Lineage>();
  private methods?: Set<string>;
  private homes?: Map<string, Entry[]>;

  private constructor(private readonly project: Project) {}

  static of(project: Project): Scripts {
    const scripts = byProject.get(project) ?? new Scripts(project);
    byProject.set(project, scripts);
    return scripts;
  }

  /** The class that a script's GUID stands for. */
  byGuid(guid: string | undefined): Declared | undefined {
    const entry = guid ? this.project.byGuid(guid) : undefined;
    if (!entry || !/\.cs$/i.test(entry.path)) return undefined;
    const types = this.typesIn(entry);
    const [only, rival] = types.filter(({ kind, bases }) => kind === 'class' && bases.length > 0);
    return types.find(({ name }) => name === path.parse(entry.path).name) ?? (rival ? undefined : only);
  }

  /** The type that a name means in the source of `user`. Undefined if there is none, or several. */
  find(name: string, user?: Declared): Declared | undefined {
    if (builtInTypes.test(name)) return undefined;
    const named = (entry: Entry): Declared[] => this.typesIn(entry).filter((type) => type.name === name);
    const beside = user ? named(user.entry) : [];
    if (beside.length === 0 && engineLineage(name).length > 0) return undefined;
    const all = beside.length > 0 ? beside : this.homesOf(name).flatMap(named);
    const nearness = ({ fullName }: Declared): number => {
      const scope = fullName.slice(0, -name.length);
      return `${user?.fullName}+`.startsWith(scope) ? scope.length : -1;
    };
    const [best, rival] = all.toSorted((a, b) => nearness(b) - nearness(a));
    return best && rival && rival.fullName !== best.fullName && nearness(rival) === nearness(best) ? undefined : best;
  }

  lineageOf(type: Declared): Lineage {
    const known = this.lineages.get(type);
    if (known) return known;
    const lineage: Lineage = { declared: [], engine: [] };
    for (let level: Declared | undefined = type; level && !lineage.declared.includes(level);) {
      const parts: Declared[] = this.partsOf(level);
      lineage.declared.push(...parts);
      const base = parts.map(({ bases }) => bases[0]).find((each) => each && !/^I[A-Z][a-z]/.test(each.type));
      level = base && this.find(base.type, level);
      if (level || !base) continue;
      lineage.engine = engineLineage(base.type);
      if (lineage.engine.length === 0) lineage.foreign = base;
    }
    this.lineages.set(type, lineage);
    return lineage;
  }

  hasMethod(name: string): boolean {
    const sources = (): Entry[] => this.project.entries.filter((entry) => /\.cs$/i.test(entry.path));
    this.methods ??= new Set(
      sources().flatMap((entry) => this.typesIn(entry).flatMap(({ methods }) => methods.map((each) => each.name))),
    );
    return this.methods.has(name);
  }

  /** A class with its assembly, as a listener records it. */
  qualifiedName(type: Declared | string): string {
    return typeof type === 'string' ? engineTypeName(type) : `${type.fullName}, ${this.assemblyOf(type.entry)}`;
  }

  private assemblyOf({ file, path: assetPath }: Entry): string {
    let folder = file;
    for (let levels = assetPath.split('/').length; levels > 1; levels--) {
      folder = path.dirname(folder);
      const definition = listFolder(folder).find((name) => /\.asm(def|ref)$/i.test(name));
      if (definition) return this.assemblyNamedIn(path.join(folder, definition));
    }
    const isEarly = /^Assets\/(Plugins|(Pro )?Standard Assets)\//i.test(assetPath);
    return isEarly ? 'Assembly-CSharp-firstpass' : 'Assembly-CSharp';
  }

  private assemblyNamedIn(file: string): string {
    const name = /"(?:name|reference)"\s*:\s*"([^"]*)"/.exec(textOfFile(file))?.[1] ?? '';
    const definition = name.startsWith('GUID:') ? this.project.byGuid(name.slice(5))?.file : undefined;
    return definition?.endsWith('.asmdef') && definition !== file ? this.assemblyNamedIn(definition) : name;
  }

  private partsOf(type: Declared): Declared[] {
    const all = type.isPartial ? this.homesOf(type.name).flatMap((entry) => this.typesIn(entry)) : [];
    return [...new Set([type, ...all.filter(({ fullName }) => fullName === type.fullName)])];
  }

  private typesIn(entry: Entry): Declared[] {
    const types = this.files.get(entry.path) ?? readTypes(textOfFile(entry.file)).map((type) => ({ ...type, entry }));
    this.files.set(entry.path, types);
    return types;
  }

  private homesOf(name: string): Entry[] {
    if (!this.homes) {
      this.homes = new Map();
      for (const entry of this.project.entries) {
        if (entry.isFolder || !/\.cs$/i.test(entry.path)) continue;
        const names = [...textOfFile(entry.file).matchAll(declaration)].map(([, each = '']) => each);
        for (const each of new Set(names)) addTo(this.homes, each, entry);
      }
    }
    return this.homes.get(name) ?? [];
  }
}

/** Empty for a file that cannot be read. */
export function textOfFile(file: string): string {
  return attempt(() => decode(readBytes(file)), AssetError) ?? '';
}
