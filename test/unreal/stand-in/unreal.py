"""A stand-in for the editor's `unreal` module, with its traps: compiling returns nothing, the status may be hidden,
the log is buffered, the registry starts empty, and saving does not care whether the Blueprint compiled.

It writes no packages. Saving copies the file that the test prepared for the edit that was made."""

import enum
import os
import shutil
import types

_root = _setup = _log_file = None
_buffered = []
_scanned = []


def _after_save():
    pass


def _start(root, setup, log_file):
    global _root, _setup, _log_file
    _root, _setup, _log_file = root, setup, log_file
    for name in setup.get("lacks", []):
        del globals()[name]


def _write_log(line):
    print(line, flush=True)
    _buffered.append("[2025.01.01-00.00.00:000][  0]%s\n" % line)


def log(text):
    _write_log("LogPython: " + text)


def log_flush():
    with open(_log_file, "a", encoding="utf-8") as file:
        file.writelines(_buffered)
    _buffered.clear()


BlueprintStatus = enum.Enum("BlueprintStatus", "BS_UNKNOWN BS_DIRTY BS_ERROR BS_UP_TO_DATE")


class Object:
    def __init__(self, package):
        self._package = package
        self._file = os.path.join(_root, "Content", package[len("/Game/") :] + ".uasset")
        self._properties = {}

    def get_path_name(self):
        return "%s.%s" % (self._package, self._package.rsplit("/", 1)[1])

    def get_class(self):
        return types.SimpleNamespace(get_name=lambda: type(self).__name__)

    def get_editor_property(self, name):
        if name not in self._properties or name in _setup.get("hides", []):
            raise Exception("Property '%s' is protected and cannot be read" % name)
        return self._properties[name]


class Blueprint(Object):
    _edit = None


class DataTable(Object):
    pass


def load_asset(name):
    kind = DataTable if name.rsplit("/", 1)[1].startswith("DT_") else Blueprint
    asset = kind(_setup.get("redirects", {}).get(name, name))
    return asset if os.path.exists(asset._file) else None


class SystemLibrary:
    @staticmethod
    def get_system_path(asset):
        return asset._file


class DataTableFunctionLibrary:
    @staticmethod
    def get_data_table_row_names(table):
        return _setup["rowNames"]


class BlueprintEditorLibrary:
    @staticmethod
    def replace_variable_references(blueprint, old_var_name, new_var_name):
        blueprint._edit = "replace_variable_references %s %s" % (old_var_name, new_var_name)

    @staticmethod
    def upgrade_operator_nodes(blueprint):
        blueprint._edit = "upgrade_operator_nodes"

    @staticmethod
    def remove_unused_nodes(blueprint):
        blueprint._edit = "remove_unused_nodes"

    @staticmethod
    def compile_blueprint(blueprint):
        blueprint._properties["status"] = BlueprintStatus[_setup.get("status", "BS_UP_TO_DATE")]
        if _setup.get("status") == "BS_ERROR":
            _write_log("LogBlueprint: Error: [AssetLog] %s: [Compiler] Missing pin" % blueprint._file)


class EditorAssetSubsystem:
    def save_loaded_asset(self, asset_to_save, only_if_is_dirty=True):
        if _setup.get("refusesToSave"):
            return False
        edited = _setup.get("edits", {}).get(asset_to_save._edit)
        if edited:
            shutil.copyfile(os.path.join(_root, edited), asset_to_save._file)
        _after_save()
        return True


class EditorAssetLibrary:
    save_loaded_asset = EditorAssetSubsystem().save_loaded_asset


def get_editor_subsystem(subsystem):
    return subsystem()


AssetRegistryDependencyOptions = types.SimpleNamespace


class AssetRegistry:
    def search_all_assets(self, synchronous_search):
        _scanned.append("/")

    def scan_paths_synchronous(self, paths, force_rescan=False):
        _scanned.extend(paths)

    def get_assets_by_package_name(self, package_name):
        asset = load_asset(package_name)
        if not asset or not package_name.startswith(tuple(_scanned)):
            return []
        class_path = types.SimpleNamespace(asset_name=type(asset).__name__)
        return [types.SimpleNamespace(asset_class_path=class_path, get_tag_value=_setup.get("tags", {}).get)]

    def get_dependencies(self, package_name, dependency_options):
        return ["/Script/Engine"] if dependency_options.include_hard_package_references else None

    def get_referencers(self, package_name, reference_options):
        return None


class AssetRegistryHelpers:
    get_asset_registry = AssetRegistry
