#!/usr/bin/env python3
"""A stand-in for UnrealEditor-Cmd: it takes the Python commandlet's command line, and runs the script."""

import json
import os
import runpy
import subprocess
import sys
import time

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
project = sys.argv[1]
options = dict(arg[1:].partition("=")[::2] for arg in sys.argv[2:])
root = os.path.dirname(project)
with open(os.path.join(root, "stand-in.json"), encoding="utf-8") as file:
    setup = json.load(file)
with open(os.path.join(root, "launch.json"), "w", encoding="utf-8") as file:
    json.dump(sys.argv[1:], file)

if options.get("run") != "pythonscript" or not setup.get("hasPython", True):
    sys.exit("LogInit: Error: PythonScriptCommandlet looked like a commandlet, but we could not find the class.")

import unreal

unreal._start(root, setup, options["abslog"])
if setup.get("afterSave") == "hang":

    def hang():
        worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"], start_new_session=True)
        with open(os.path.join(root, "pids.json"), "w") as file:
            json.dump([os.getpid(), worker.pid], file)
        time.sleep(120)

    unreal._after_save = hang
elif setup.get("afterSave") == "crash":
    unreal._after_save = lambda: os._exit(3)

unreal._write_log("LogBlueprint: Error: [AssetLog] Other.uasset: [Compiler] An error from start-up")
runpy.run_path(options["script"], run_name="__main__")
sys.exit(1)  # as Unreal does once anything has logged an error
