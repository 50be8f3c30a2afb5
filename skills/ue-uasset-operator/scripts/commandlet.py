"""Runs inside Unreal's Python commandlet. It reads its request from DSH_UNREAL_REQUEST, and writes one report."""

import json
import os
import re
import traceback
import uuid

import unreal

COMPILED = ("BS_UP_TO_DATE", "BS_UP_TO_DATE_WITH_WARNINGS")
TAGS = ("ParentClass", "NativeParentClass", "GeneratedClass", "BlueprintType", "IsDataOnly", "RowStructure")
PROPERTIES = ("parent_class", "row_struct", "parent", "skeleton", "blend_mode", "material_domain", "duration")


class Refusal(Exception):
    def __init__(self, code, message, **details):
        super().__init__(message)
        self.error = dict(details, code=code, message=message)


def scanned_registry(package, whole_project):
    """A commandlet starts with an empty asset registry."""
    registry = unreal.AssetRegistryHelpers.get_asset_registry()
    if whole_project:
        registry.search_all_assets(True)
    else:
        registry.scan_paths_synchronous([package.rsplit("/", 1)[0]], True)
    return registry


def load(package):
    scanned_registry(package, whole_project=False)
    asset = unreal.load_asset(package)
    if asset is None:
        raise Refusal("not_found", "Unreal could not load %s. Open it in the editor to see why." % package)
    return asset


def read_property(asset, name):
    """Unreal raises a plain Exception for a property that is absent or hidden from Python."""
    try:
        return asset.get_editor_property(name)
    except Exception:
        return None


def describe_registry(request):
    package = request["package"]
    registry = scanned_registry(package, whole_project=True)
    assets = registry.get_assets_by_package_name(package)
    if not assets:
        raise Refusal("not_found", "Unreal knows no asset in %s. Open it in the editor to see why." % package)
    data = assets[0]

    def related(query):
        return {
            kind: sorted(str(name) for name in query(package, dependency_options(kind)) or [])
            for kind in ("hard", "soft")
        }

    tags = {name: data.get_tag_value(name) for name in TAGS}
    return {
        "class": str(data.asset_class_path.asset_name if hasattr(data, "asset_class_path") else data.asset_class),
        "tags": {name: str(value) for name, value in tags.items() if value},
        "dependencies": related(registry.get_dependencies),
        "referencers": related(registry.get_referencers),
    }


def dependency_options(kind):
    return unreal.AssetRegistryDependencyOptions(
        include_hard_package_references=kind == "hard", include_soft_package_references=kind == "soft"
    )


def describe_loaded(request):
    asset = load(request["package"])
    values = {name: read_property(asset, name) for name in PROPERTIES}
    result = {
        "class": asset.get_class().get_name(),
        "properties": {
            name: value.get_path_name() if isinstance(value, unreal.Object) else str(value)
            for name, value in values.items()
            if value is not None
        },
    }
    if isinstance(asset, unreal.DataTable):
        result["rowNames"] = [str(name) for name in unreal.DataTableFunctionLibrary.get_data_table_row_names(asset)]
    return result


def edit(request):
    action = request["action"]
    library = getattr(unreal, "BlueprintEditorLibrary", None)
    if not hasattr(library, action) or not hasattr(library, "compile_blueprint"):
        raise Refusal("unsupported", "This engine's Python has no %s. It needs Unreal 5." % action)
    blueprint = load(request["package"])
    if not isinstance(blueprint, unreal.Blueprint):
        raise Refusal("not_a_blueprint", "Unreal loaded no Blueprint from %s." % request["package"])
    check_is_backed_up(blueprint, request)

    arguments = request["variables"] if action == "replace_variable_references" else []
    getattr(library, action)(blueprint, *arguments)
    status = compile_or_refuse(library, blueprint, request["logFile"])
    if not save(blueprint):
        raise Refusal("save_failed", "Unreal could not save the asset. Close any editor that has it open.")
    return {"compile_status": status, "saved": True}


def check_is_backed_up(blueprint, request):
    """A redirect, or a wrong asset_path, makes the package name lead to another file."""
    package = blueprint.get_path_name().split(".")[0]
    find_file = getattr(getattr(unreal, "SystemLibrary", None), "get_system_path", None)
    file = find_file(blueprint) if find_file else ""
    if file and os.path.exists(file):
        is_same = os.path.samefile(file, request["file"])
    else:
        is_same = request["isMounted"] and package.lower() == request["package"].lower()
    if not is_same:
        message = "Unreal loads %s from another file than %s. Give the file that it uses."
        raise Refusal("invalid_param", message % (request["package"], request["file"]))


def compile_or_refuse(library, blueprint, log_file):
    """Compiling returns nothing, and many engines hide the status. Then the compiler's part of the log decides."""
    mark = uuid.uuid4().hex
    unreal.log("begin " + mark)
    library.compile_blueprint(blueprint)
    unreal.log("end " + mark)
    log = log_between(log_file, mark)
    errors = [line.strip()[:500] for line in (log or "").splitlines() if re.search(r"\b(Error|Fatal): ", line)]
    found = re.search(r"BS_\w+", str(read_property(blueprint, "status")))
    status = found.group() if found else None

    if status == "BS_ERROR" or (errors and status not in COMPILED):
        message = "The Blueprint does not compile after the edit, so it was not saved. Fix the errors in the editor."
        raise Refusal("compile_error", message, errors=errors[:20])
    if status in COMPILED:
        return status
    if status is None and log is not None:
        return "no errors in the log"
    message = "The Blueprint is not known to have compiled (status: %s), so it was not saved. Use the editor."
    raise Refusal("compile_unknown", message % (status or "unreadable"))


def log_between(log_file, mark):
    """None unless both marks reached the file, which proves that all between them did."""
    if hasattr(unreal, "log_flush"):
        unreal.log_flush()
    try:
        with open(log_file, encoding="utf-8", errors="replace") as log:
            found = re.search("begin %s(.*)end %s" % (mark, mark), log.read(), re.DOTALL)
    except OSError:
        return None
    return found.group(1) if found else None


def save(blueprint):
    if hasattr(unreal, "EditorAssetLibrary"):
        return unreal.EditorAssetLibrary.save_loaded_asset(blueprint, False)
    return unreal.get_editor_subsystem(unreal.EditorAssetSubsystem).save_loaded_asset(blueprint, False)


def main():
    request = json.loads(os.environ["DSH_UNREAL_REQUEST"])
    run = {"registry": describe_registry, "load": describe_loaded}.get(request["action"], edit)
    try:
        report = {"result": run(request)}
    except Refusal as refusal:
        report = {"error": refusal.error}
    except Exception as error:
        message = "Unreal's Python failed: %s." % error
        report = {"error": {"code": "runtime_error", "message": message, "stack": traceback.format_exc(limit=-5)}}
    with open(request["reportFile"], "w", encoding="utf-8") as file:
        json.dump(report, file)


main()
