"""A small project of the real TensorFlow 2.19, for `tfcert run`."""

import subprocess
import sys

LEAVES = {
    "requirements.txt": "tensorflow-gpu==2.19.1\n-e .\n",
    "setup.cfg": "[metadata]\nname = leaves\nversion = 1.0\n"
    "[options.entry_points]\nconsole_scripts = fall = leaves:main\n",
    "src/leaves.py": "import os, sys\ndef main():\n    print(os.getcwd(), os.getuid(), sys.argv[1:])\n    return 7\n",
    "docs/notes.txt": "",
}


def start(folder, *words, **streams):
    return subprocess.Popen([sys.executable, "-m", "tfcert", "run", *words], cwd=folder, text=True, **streams)
