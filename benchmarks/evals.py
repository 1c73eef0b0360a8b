"""How long `clinicbot eval` takes over 1,000 cases with no judge, from its start to its exit.

The cases are the demo's single questions, with their histories and criteria, over and over.
CPU is that of the command and of its Redis.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from bot.core.files import YamlFile
from bot.core.settings import Settings
from bot.tools.evals.dataset import dataset_path, plain
from bot.tools.evals.editing import as_yaml

CASES = 1000
TARGET_SECONDS = 20


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(title: str, file: Path, **settings: str) -> None:
    env = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    command = [str(Path(sys.executable).with_name("clinicbot")), "eval", str(file), "--json"]
    began, cpu = time.perf_counter(), cpu_of_children()
    done = subprocess.run(command, env=env | settings, capture_output=True, text=True)
    seconds, cpu = time.perf_counter() - began, cpu_of_children() - cpu
    if not done.stdout:
        sys.exit(done.stderr)
    run = json.loads(done.stdout)
    passed = sum(case["status"] == "passed" for case in run["cases"])
    print(f"{title}: {seconds:.1f} s, {cpu:.1f} s of CPU; {passed} of {len(run['cases'])} passed")
    for warning in run["warnings"]:
        print(f"  {warning}")
    if seconds > TARGET_SECONDS:
        print(f"  That is over the target of {TARGET_SECONDS} s.")


def main() -> None:
    demo = plain(YamlFile.read(dataset_path("demo")).data)
    questions = [case for case in demo["cases"] if "question" in case]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "cases.yaml"
        file.write_text(as_yaml(demo | {"cases": list(islice(cycle(questions), CASES))}), "utf-8")
        measure("Keyword search", file, CLINICBOT_EMBEDDINGS="off")
        measure("With the default embedding model", file)
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
