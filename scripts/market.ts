import path from 'node:path';
import fs from 'fs-extra';

const root = path.resolve(import.meta.dirname, '..');

// "npm run market -- DIR" adds this version to DSH's market index in DIR. Earlier versions there are kept.
const folder = path.resolve(process.argv[2] ?? 'market');
const file = path.join(folder, 'index.json');
const read = (name: string) => fs.readJsonSync(path.join(root, name));
const { name, version, engines } = read('package.json');
const [en, zh] = ['en', 'zh'].map((language) => read(`locale/${language}.json`).meta);

const versions: any[] = fs.existsSync(file) ? fs.readJsonSync(file).plugins[0].versions : [];
const publishTimestamp = Math.floor(Date.now() / 1000);
if (!versions.some((known) => known.version === version))
  versions.push({ version, publishTimestamp, source: { type: 'npm' }, engines: { dsh: engines.dsh } });

const plugin = {
  name,
  title: { en: en.title, zh: zh.title },
  description: { en: en.description, zh: zh.description },
  icon: 'icon.svg',
  metadata: { category: 'gamedev', keywords: ['unity', 'unreal', 'editor', 'csharp'] },
  versions,
};
const metadata = { categories: { gamedev: { title: { en: 'Game development', zh: '游戏开发' } } } };
await fs.outputJson(file, { format: 1, title: plugin.title, metadata, plugins: [plugin] }, { spaces: 2 });
await fs.copy(path.join(root, 'icon.svg'), path.join(folder, 'icon.svg'));
console.log(file);
