import { expect, test } from 'vitest';
import { ownEditor, resultOf, valueOf } from '../support/fixtures.js';

const count = 150;
const folder = `Assets/Plugins/${'a folder with a long name/'.repeat(6)}`;

test('a project with more assemblies than a Windows command line could name evaluates 1 + 1', async () => {
  const { bridge } = await ownEditor({ files: { [`${folder}readme.txt`]: '' } });
  await resultOf(
    bridge.eval(`using System.Reflection; using System.Reflection.Emit;
      for (var i = 0; i < ${count}; i++) {
        var name = "Company.Product.Feature" + i;
        var assembly = System.AppDomain.CurrentDomain.DefineDynamicAssembly(
          new AssemblyName(name), AssemblyBuilderAccess.Save, "${folder}");
        assembly.DefineDynamicModule(name, name + ".dll").DefineType("Feature" + i, TypeAttributes.Public).CreateType();
        assembly.Save(name + ".dll");
      }
      System.IO.File.WriteAllText("Assets/Game.cs", "class Game : Feature0 { }");
      AssetDatabase.Refresh();`),
  );
  expect(await valueOf(bridge.eval(`typeof(Feature${count - 1}).Name`))).toBe(`Feature${count - 1}`);
  const paths = `AppDomain.CurrentDomain.GetAssemblies().Where(a => a.FullName.StartsWith("Company."))`;
  expect(await valueOf(bridge.eval(`${paths}.Sum(a => a.Location.Length)`))).toBeGreaterThan(32_767);
  expect(await valueOf(bridge.eval('1 + 1'))).toBe(2);
});
