import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { listFolder } from '../../src/common/files.js';
import { buildOnce, cacheRoot } from '../stand-in/cache.js';
import { sdkOf } from '../stand-in/install.js';
import { ensureToolchain, partsOf } from '../stand-in/toolchain.js';

export const asmdef = (name: string, more: object = {}) => JSON.stringify({ name, ...more });

/** As csc places them. */
export const placesOf = (errors: any[]) =>
  errors.map(({ code, file, line, column }) => `${file}(${line},${column}): ${code}`).sort();

/** The errors that csc itself prints. */
export async function csc(folder: string, args: string[]) {
  const { dotnet, dotnetRoot, roslyn } = partsOf(await ensureToolchain(sdkOf()));
  // SDK 10's compiler server does not start unless it is told where .NET is.
  const env = {
    ...process.env,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    DOTNET_ROOT: dotnetRoot,
    DOTNET_HOST_PATH: dotnet,
  };
  const command = ['exec', path.join(roslyn, 'csc.dll'), '-nostdlib', '-noconfig', ...args];
  const { stdout } = await promisify(execFile)(dotnet, command, { cwd: folder, env }).catch((failed) => failed);
  const lines: string[] = stdout.split('\n').filter((line) => /(^|: )error \w+:/.test(line));
  return lines.map((line) => line.replace(/: error (\w+):.*/, ': $1'));
}

const generatorSource = `using System.IO; using System.Linq; using System.Collections.Immutable;
using Microsoft.CodeAnalysis; using Microsoft.CodeAnalysis.CSharp; using Microsoft.CodeAnalysis.CSharp.Syntax; using Microsoft.CodeAnalysis.Diagnostics;
[Generator] public class Labels : ISourceGenerator {
  public void Initialize(GeneratorInitializationContext context) { }
  public void Execute(GeneratorExecutionContext context) {
    var types = context.Compilation.SyntaxTrees.SelectMany(tree => tree.GetRoot().ChildNodes()).OfType<ClassDeclarationSyntax>();
    foreach (var name in types.Where(type => type.Modifiers.Any(SyntaxKind.PartialKeyword)).Select(type => type.Identifier.Text).Distinct())
      context.AddSource(name + ".g.cs", "partial class " + name + " { public const string Label = \\"" + name + "\\"; }");
  }
}
[DiagnosticAnalyzer(LanguageNames.CSharp)] public class NoGoto : DiagnosticAnalyzer {
  static readonly DiagnosticDescriptor Rule = new("GAME001", "No goto", "No goto", "Style", DiagnosticSeverity.Error, true);
  public override ImmutableArray<DiagnosticDescriptor> SupportedDiagnostics => ImmutableArray.Create(Rule);
  public override void Initialize(AnalysisContext context) =>
    context.RegisterSyntaxNodeAction(at => at.ReportDiagnostic(Diagnostic.Create(Rule, at.Node.GetLocation())), SyntaxKind.GotoStatement);
}`;

/** A labelled DLL that gives each partial class a constant Label, and forbids goto. */
export async function generatorIn(folder: string) {
  const { dotnetRoot, roslyn } = partsOf(await ensureToolchain(sdkOf()));
  const key = hash('sha256', roslyn + generatorSource).slice(0, 16);
  const built = await buildOnce(path.join(cacheRoot, 'test-generator', key), async (draft) => {
    const runtimes = path.join(dotnetRoot, 'shared/Microsoft.NETCore.App');
    const framework = path.join(runtimes, listFolder(runtimes).at(-1)!);
    const references = [
      ...listFolder(framework)
        .filter((name) => /^System\.(?!.*Native).*dll$/.test(name))
        .map((name) => path.join(framework, name)),
      ...['', '.CSharp'].map((part) => path.join(roslyn, `Microsoft.CodeAnalysis${part}.dll`)),
    ];
    await fs.outputFile(path.join(draft, 'Labels.cs'), generatorSource);
    const errors = await csc(draft, ['-target:library', 'Labels.cs', ...references.map((file) => `-r:${file}`)]);
    if (errors.length > 0) throw new Error(errors.join('\n'));
  });
  return {
    [`${folder}/Labels.dll`]: await fs.readFile(path.join(built, 'Labels.dll')),
    [`${folder}/Labels.dll.meta`]: `fileFormatVersion: 2\nguid: ${'7'.repeat(32)}\nlabels:\n- RoslynAnalyzer\n`,
  };
}

/** The process that serves a project now. */
export const checkerPid = (project: string): number =>
  fs.readJsonSync(path.join(project, 'Temp/DSHUnityBridge/checker/process.json')).pid;
