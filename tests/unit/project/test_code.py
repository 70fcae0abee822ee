"""What is read from code, with no index: the era, the imports, notebooks and Dockerfiles."""

import gc
import json
import os

import pytest
from support.sources import write_files

from tfcert.facts.names import labels, releases, releases_with
from tfcert.facts.tables import table
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.plan.project_wants import project_wants
from tfcert.plan.settings import Settings
from tfcert.project.code import reading
from tfcert.project.code.python import read_python
from tfcert.project.inferring.commands import extras_for
from tfcert.project.modules import known_modules, modules_in, package_with
from tfcert.project.names import names_table
from tfcert.versions import minor_of

RELEASES = [label for label in releases() if "+" not in label]
NEWEST = RELEASES[-1]
TF = "import tensorflow as tf\n"
MODEL = "from tensorflow import keras\nmodel = keras.Sequential()\n"
SCHEDULE = MODEL + "class A(keras.optimizers.schedules.LearningRateSchedule):\n    def __call__(self, step): "


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setenv("TFCERT_CACHE", str(tmp_path / "cache"))

    def read(files, **flags):
        files = {"train.py": files} if isinstance(files, str) else files
        return project_wants(Settings(project=str(write_files(tmp_path / "app", files)), **flags))

    return read


def best(wants):
    return min(reversed(RELEASES), key=wants.era.rank)


def added(wants):
    return [one.wanted for one in wants.inferred]


def notebook(*cells, **metadata):
    cells = [{"cell_type": "code", "source": one.splitlines(keepends=True), "outputs": []} for one in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["import torch"]}, *cells], "metadata": metadata})


def test_the_table_has_every_release_of_the_matrix():
    assert set(RELEASES) == {minor_of(cell.tf) for cell in load_matrix(bundled_matrix_path()).cells}


@pytest.mark.parametrize("habit", [key for key, row in table("habits").items() if "says" in row])
def test_each_habit_was_seen_to_work_in_some_releases_and_not_in_others(habit):
    spans = [labels(releases_with(f"{space}.:{habit}")) for space in ("keras", "tensorflow.keras")]
    assert any(0 < len(span) < len(releases()) for span in spans)


@pytest.mark.parametrize(
    ("code", "release"),
    [
        (TF + "tf.placeholder(1)", "1.15"),
        ("import tensorflow\ndef f():\n    return [tensorflow.Session() for _ in ()]", "1.15"),
        ("from tensorflow import placeholder as hole", "1.15"),
        ("from tensorflow import train as t\nt.AdamOptimizer()", "1.15"),
        (TF + "train = tf.train\nsaver = train.Saver()", "1.15"),
        ("import tensorflow.contrib.slim as slim", "1.15"),
        ("from tensorflow.examples.tutorials.mnist import input_data", "1.15"),
        (TF + "class A(tf.nn.rnn_cell.RNNCell): pass", "1.15"),
        (TF + "@tf.contrib.framework.add_arg_scope\ndef f(): pass", "1.15"),
        (TF + "def f(a=tf.random_normal): pass", "1.15"),
        (TF + "x = (1 +\n    2 +\n    tf.log(3))", "1.15"),
        (TF + "try:\n    tf.Session()\nexcept KeyboardInterrupt:\n    pass", "1.15"),
        (TF + "try:\n    tf.Session()\nexcept AttributeError:\n    raise", "1.15"),
        (TF + "if __name__ == '__main__':\n    tf.app.run()", "1.15"),
        (TF + "tf.estimator.Estimator", "2.15"),
        ("import tensorflow.compat.v1 as tf\ntf.layers.dense(1)", "2.15"),
        ("from keras.preprocessing.image import ImageDataGenerator", "2.15"),
        ("from keras import backend as K\nK.sum(1)", "2.15"),
        ("from keras.layers.advanced_activations import LeakyReLU", "2.8"),
        ("from keras.utils import np_utils", "2.12"),
        ("from keras.layers import *\nCuDNNLSTM(1)", "2.12"),
        ("import tensorflow_addons as tfa", "2.15"),
        ("import numpy as np\nx = np.zeros(1, dtype=np.float)", "2.10"),
        (MODEL + "model.save_weights('w.h5')", "2.15"),
        (MODEL + "name = os.path.join(folder, f'{epoch}.ckpt')\nmodel.save_weights(name)", "2.15"),
        (MODEL + "model.save_weights(filepath='a-%d.h5' % 1)", "2.15"),
        (MODEL + "model.save('saved/1')", "2.15"),
        (MODEL + "keras.models.save_model(model, 'saved')", "2.15"),
        (MODEL + "keras.callbacks.ModelCheckpoint('{epoch}.h5', save_weights_only=True)", "2.15"),
        (MODEL + "model.fit(x, workers=2)", "2.15"),
        (MODEL + "model.fit_generator(x)", "2.15"),
        (MODEL + "keras.optimizers.legacy.Adam()", "2.15"),
        (MODEL + "self.add_weight('kernel', shape=[1])", "2.15"),
        (TF + "x = tf.keras.Input((2,))\ny = tf.keras.layers.Dense(1)(x)\nz = tf.concat([y, y], 1)", "2.15"),
        (MODEL + "keras.optimizers.Adam(lr=0.1)", "2.10"),
        (MODEL + "model.predict_classes(x)", "2.5"),
        (SCHEDULE + "return 0.1 * step", "2.10"),
    ],
)
def test_the_newest_release_that_has_what_the_code_uses(read, code, release):
    wants = read(code)
    assert (best(wants), wants.era.rank(release)) == (release, (0, 0, 0))
    assert "train.py, line" in str(wants.era.against(NEWEST))


@pytest.mark.parametrize(
    "code",
    [
        TF + "# tf.placeholder\n'''tf.Session()'''\nprint('tf.contrib')",
        TF + "tf.compat.v1.placeholder(1)",
        "import tensorflow.compat.v1 as tf\ntf.placeholder(1)",
        "from tensorflow.compat import v1\nv1.Session()",
        TF + "tf = tf.compat.v1\ntf.Session()",
        "try:\n    import tensorflow.compat.v1 as tf\nexcept ImportError:\n    import tensorflow as tf\ntf.Session()",
        TF + "try:\n    tf.random.set_seed(1)\nexcept AttributeError:\n    tf.set_random_seed(1)",
        TF + "try:\n    tf.Session()\nexcept:\n    pass",
        TF + "if tf.__version__ < '2':\n    tf.Session()\nelse:\n    pass",
        TF + "if hasattr(tf, 'contrib'):\n    tf.contrib.slim",
        TF + "log = tf.log if hasattr(tf, 'log') else tf.math.log",
        TF + "tf.placeholder = tf.compat.v1.placeholder\ntf.placeholder(1)",
        TF + "tf.no_such_name",
        "import torch as tf\ntf.placeholder",
        "def f(tf):\n    return tf.placeholder",
        MODEL + "model.save_weights('a.weights.h5')\nmodel.save('a.keras')\nmodel.save('a.h5')",
        MODEL + "model.save_weights(args.path)\nmodel.save(f'{folder}/{name}')\nimage.save('a.png')",
        MODEL + "keras.callbacks.ModelCheckpoint('a.keras', save_weights_only=False)",
        MODEL + "import torch\ntorch.optim.Adam(lr=0.1)",
        MODEL + "self.add_weight(name='kernel', shape=[1])",
        TF + "x = tf.keras.Input((2,))\ny = tf.keras.layers.Lambda(lambda x: tf.abs(x))(x)",
        "import os\nos.environ['TF_USE_LEGACY_KERAS'] = '1'\n" + MODEL + "model.save_weights('w.h5')",
        "import keras\nkeras.ops.sum(1)",
        SCHEDULE + "step = tf.cast(step, 'float32'); return 0.1 * step",
    ],
)
def test_what_does_not_date_the_code(read, code):
    assert best(read(code)) == NEWEST


@pytest.mark.parametrize(("imported", "release"), [("tensorflow", "1.15"), ("tensorflow.compat.v1", NEWEST)])
@pytest.mark.parametrize("how", ["*", "tf"])
def test_an_alias_is_followed_from_another_file(read, how, imported, release):
    assert best(read({"ops.py": f"import {imported} as tf", "a.py": f"from ops import {how}\ntf.Session()"})) == release


def test_code_of_two_eras_gets_that_of_the_readme_or_else_of_most_files(read):
    files = {"old.py": TF + "tf.Session()", "a.py": TF + "tf.GradientTape()", "b.py": TF + "tf.random.set_seed(1)"}
    wants = read(files)
    assert (best(wants), "old.py, line 2 uses tf.Session" in str(wants.era.against(NEWEST))) == (NEWEST, True)
    assert best(read({"README.md": "Run `python old.py`."})) == "1.15"


def test_an_earlier_keras_is_asked_for_where_the_code_needs_it(read):
    wants = read("import keras\nmodel.compile(metrics=['accuracy'])\nprint(h.history['acc'])")
    assert (best(wants), added(wants)) == ("1.15", ["keras==2.2.*"])


@pytest.mark.parametrize(
    ("code", "spelling", "release"),
    [
        ("keras.models.load_model(a)", "batch_input_shape", "2.15"),
        ("keras.models.load_model(a)", "batch_shape", NEWEST),
        ("", "batch_input_shape", NEWEST),
    ],
)
def test_a_model_of_keras_2_dates_code_that_loads_models(read, code, spelling, release):
    assert best(read({"a.py": MODEL + code, "models/a.h5": f'HDF\0{{"{spelling}": [null, 2]}}'})) == release


def test_a_pin_of_numpy_decides_for_its_names(read):
    assert best(read({"a.py": "import numpy\nnumpy.float", "requirements.txt": "tensorflow\nnumpy<1.24"})) == NEWEST


def test_imports_are_mapped_to_packages_with_their_places(read):
    wants = read("import os, sklearn.svm\nimport yaml\nfrom PIL import Image\ndef f():\n    import cv2, dateutil.tz")
    assert [str(one) for one in wants.inferred] == [
        "opencv-python (train.py, line 5)",
        "pillow (train.py, line 3)",
        "python-dateutil (train.py, line 5)",
        "pyyaml (train.py, line 2)",
        "scikit-learn (train.py, line 1)",
    ]


@pytest.mark.parametrize(
    "files",
    [
        "import json, imp, cPickle, numpy, tensorflow, absl.flags\nfrom google.protobuf import text_format",
        "try:\n    import pandas\nexcept ImportError:\n    import polars",
        "import contextlib\nwith contextlib.suppress(ImportError):\n    import pandas",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import pandas",
        "import sys\nif sys.platform == 'win32':\n    import colorama",
        "def f():\n    try:\n        import pandas\n    except ImportError:\n        raise RuntimeError('install it')",
        "from . import pandas\nfrom .yaml import load\n# import scipy\n'import torch'",
        {"a.py": "import datasets, evaluate", "datasets/__init__.py": "", "evaluate.py": ""},
        {"a.py": "from datasets import mnist", "datasets/mnist.py": ""},
        {"tools/a.py": "import progress, models.net", "lib/progress.py": "", "src/models/net.py": ""},
        {"a.py": "import fast_ops, my_pb2", "fast_ops.so": "", "my.proto": ""},
        {
            "a.py": "",
            "venv/pyvenv.cfg": "",
            "venv/x.py": "import pandas",
            "env/conda-meta/h": "",
            "env/y.py": "import jax",
        },
        {"a.py": "", ".hidden/x.py": "import pandas", "build/lib/x.py": "import jax", "docs/conf.py": "import yaml"},
        {"a.py": "", ".gitignore": "out/\r\n*_old.py\r\n[\n!\n", "out/x.py": "import jax", "b/a_old.py": "import yaml"},
        {"a.py": "", "b/.gitignore": "/x.py", "b/x.py": "import pandas"},
        {"a.py": "import cv2, sklearn, yaml", "requirements.txt": "opencv-python-headless\nsklearn\nPyYAML"},
        {"a.py": "import cv2", "environment.yml": "dependencies: [opencv]"},
        {"test_a.py": "import pytest", "requirements.txt": "tensorflow", "requirements-dev.txt": "pytest"},
        {
            "a.py": "import pytest",
            "pyproject.toml": "[project]\ndependencies=['tqdm']\n[dependency-groups]\ntest=['pytest']",
        },
    ],
)
def test_what_adds_no_package(read, files):
    wants = read(files)
    assert (wants.inferred, wants.unknown) == ((), ())


@pytest.mark.parametrize(
    "files",
    [
        "try:\n    import pandas\nexcept ImportError:\n    sys.exit('install it')",
        {"pandas.py": "import pandas"},
        {"a.py": "import pandas", "mine/__init__.py": "", "mine/pandas.py": "", "examples/pandas/demo.py": ""},
        {"keep.py": "import pandas", ".gitignore": "*.py\n!keep.py"},
        {"A.PY": "\ufeffimport os\r\nimport pandas\r\n"},
    ],
)
def test_what_does_add_one(read, files):
    assert added(read(files)) == ["pandas"]


def test_utf_16_reads_like_any_other_file(read, tmp_path):
    read("")
    (tmp_path / "app/b.py").write_text("import pandas  # für\n", encoding="utf-16")
    assert added(read("")) == ["pandas"]


def test_an_unknown_import_is_named_and_never_added(read):
    wants = read("import tensorflwo\nfrom google.colab import drive")
    assert (added(wants), list(map(str, wants.unknown))) == (
        [],
        ["tensorflwo (train.py, line 1)", "google.colab (train.py, line 2)"],
    )


@pytest.mark.parametrize(
    ("stated", "expected"),
    [("", ["pillow", "scipy<1.3"]), ("scipy", ["pillow", "scipy<1.3"]), ("scipy==1.5", ["pillow"])],
)
def test_a_name_that_a_package_dropped_limits_it_unless_the_project_does(read, stated, expected):
    assert (
        added(read({"a.py": "import scipy.misc\nscipy.misc.imread(1)", "requirements.txt": f"tensorflow\n{stated}"}))
        == expected
    )


def test_inferring_can_be_turned_off(read):
    wants = read({"a.py": TF + "import pandas\ntf.Session()", "requirements.txt": "tensorflow"}, no_infer=True)
    assert (added(wants), best(wants)) == ([], NEWEST)


def test_files_that_cannot_be_read_cost_one_notice(read, tmp_path):
    bad = {"two.py": "print 'x'", "a.ipynb": "{", "b.ipynb": "[1]", "big.py": "x = 1\n" * 200_000, "nul.py": "\0\0\1"}
    read(bad | {"deep.py": "x = " + "(" * 5000, "long.py": "x = " + "1 + " * 20_000 + "1"})
    os.mkfifo(tmp_path / "app/pipe.py")
    (tmp_path / "app/loop").symlink_to(".")
    wants = read("import pandas")
    assert added(wants) == ["pandas"]
    assert [("Passed over" in one, "a.ipynb" in one, "more" in one) for one in wants.notices] == [(True, True, True)]


def test_the_code_is_never_run(read, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\nimport pandas"
    assert added(read({"a.py": code, "sitecustomize.py": code, "n.ipynb": notebook(code)})) == ["pandas"]
    assert not (tmp_path / "ran").exists()


def test_only_changed_files_are_read_again(read, monkeypatch):
    first = read({"a.py": "import pandas", "b.py": "x = 1"})
    paths, real = [], reading._read
    monkeypatch.setattr(reading, "_read", lambda path: paths.append(path.name) or real(path))
    assert read({"b.py": "\nimport pandas"}).digest == first.digest
    assert (added(read({"b.py": "import yaml"})), paths) == (["pandas", "pyyaml"], ["b.py", "b.py"])


def test_many_files_give_what_few_do(read):
    files = {f"m{number // 50}/f{number}.py": TF + "# tf.Session" for number in range(400)}
    wants = read(files | {"m7/last.py": TF + "import pandas\ntf.Session()"})
    assert (best(wants), added(wants)) == ("1.15", ["pandas"])


def test_folders_of_data_are_not_walked_to_their_end(read, monkeypatch):
    read({f"data/class{number}/a.jpg": "" for number in range(300)} | {"a.py": ""})
    opened, real = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: opened.append(str(path)) or real(path))
    read("")
    assert 0 < len([path for path in opened if "class" in path]) < 100


def test_a_notebook_gives_its_imports_and_what_it_installs(read):
    cells = [
        "%matplotlib inline\n!pip install -q -U 'tqdm>=4,<5' my-own==1.0 \\\n"
        "  sklearn >/dev/null 2>&1 # c\nimport seaborn",
        "if True:\n    !apt-get install -y ffmpeg vim\n    files = !ls\nlen?\nimport yaml",
        "%%time\nimport pandas\nx = ('%d'\n% 1)",
        "%%bash\nimport jax\npython -m pip install einops {name} $OTHER",
        "%%writefile x.py\nimport torch",
        "%pip install tensorflow-gpu==2.9.1 git+https://example.com/a/b",
        "print 'two'",
    ]
    wants = read({"n.ipynb": notebook(*cells), "r.ipynb": notebook("import gym", kernelspec={"language": "R"})})
    assert added(wants) == [
        "einops",
        "matplotlib",
        "my-own==1.0",
        "pandas",
        "pyyaml",
        "scikit-learn",
        "seaborn",
        "tqdm<5,>=4",
    ]
    assert (wants.requirements, wants.system) == (("tensorflow==2.9.1",), ("ffmpeg",))
    assert "pyyaml (n.ipynb, cell 3, line 5)" in map(str, wants.inferred)
    assert all(word in " ".join(wants.notices) for word in ("cell 8 is not Python 3", "example.com", "--with"))


@pytest.mark.parametrize(
    ("first", "second", "release"),
    [
        ("%tensorflow_version 1.x", "", "1.15"),
        ("!pip install tensorflow==0.12", "", NEWEST),
        ("!pip install tensorflow==2.3.0", "!pip install tensorflow==2.8.0", "2.8"),
    ],
)
def test_notebooks_never_contradict_each_other_into_an_error(read, first, second, release):
    wants = read({"a.ipynb": notebook(first), "b.ipynb": notebook(second)})
    assert (best(wants), len(wants.requirements) <= 1) == (release, True)


@pytest.mark.parametrize(
    ("text", "requirements"),
    [
        (
            "FROM tensorflow/tensorflow:1.15.5-gpu-py3\nRUN pip install tqdm==4.60.0",
            ["tensorflow==1.15.5", "tqdm==4.60.0"],
        ),
        ("ARG V=2.9.1\nARG T=${V}-gpu\nfrom docker.io/tensorflow/tensorflow:${T} as base", ["tensorflow==2.9.1"]),
        ("ARG V\nFROM tensorflow/tensorflow:${V:-2.8.0}-gpu", ["tensorflow==2.8.0"]),
        ("FROM tensorflow/tensorflow:latest-gpu-jupyter", ["tensorflow"]),
        ("FROM nvcr.io/nvidia/tensorflow:21.06-tf1-py3", ["tensorflow<2"]),
        (
            "FROM python:3.9\r\nARG V=2.10.1\r\nRUN cd / && \\\r\n # c\r\n"
            " pip3 --no-cache-dir install tensorflow==$V; echo pip install no",
            ["tensorflow==2.10.1"],
        ),
        (
            "FROM tensorflow/tensorflow:2.3.0\nRUN pip install tensorflow-gpu==2.4.0 a==1\nRUN pip install a",
            ["a==1", "tensorflow-gpu==2.4.0"],
        ),
        ('FROM x\nRUN ["python", "-m", "pip", "install", "--timeout", "9", "a>=1"]', ["a>=1"]),
        ("FROM x\nRUN <<EOF\npip install a\npip install b\nEOF\nCMD pip install c", ["a", "b"]),
        ("FROM x\nCOPY deps.list /tmp\nRUN pip install -r /tmp/deps.list /tmp/built.whl", ["listed"]),
    ],
)
def test_a_dockerfile_gives_its_wants(read, text, requirements):
    assert list(read({"Dockerfile": text, "deps.list": "listed"}).requirements) == requirements


def test_a_dockerfiles_python_and_known_apt_packages_count(read):
    text = (
        "FROM python:3.9-slim\nRUN apt-get update && apt-get install -y libgl1-mesa-glx vim ffmpeg=7:4 && pip install a"
    )
    wants = read({"docker/Dockerfile.gpu": text, "docker/Dockerfile.cpu": "FROM x\nRUN pip install b"})
    assert (wants.requirements, wants.system, wants.liked_python) == (("a",), ("ffmpeg", "libgl"), "3.9")


@pytest.mark.parametrize(("stated", "release"), [("tqdm", "2.3"), ("tensorflow", NEWEST)])
def test_beside_a_dependency_file_a_dockerfile_only_supplies_a_missing_tensorflow(read, stated, release):
    wants = read({"requirements.txt": stated, "Dockerfile": "FROM tensorflow/tensorflow:2.3.1\nRUN pip install a"})
    assert (best(wants), wants.requirements, added(wants)) == (release, (stated,), [])


def test_each_module_has_one_package_that_may_be_added():
    for package, modules in names_table("modules")["added"].items():
        assert {package_with(module) for module in modules.split()} == {package}


def test_every_image_has_the_modules_that_are_never_added():
    matrix = load_matrix(bundled_matrix_path())
    for cell in matrix.cells:
        packages = stored_lock(matrix, cell).site_packages
        modules = {"tensorflow", *(one for name in packages for one in known_modules(name) or ())}
        assert set(names_table("names")["in_every_image"]) - modules == set(), cell.id


def test_the_modules_of_a_wheel():
    paths = ["a/__init__.py", "a/b.py", "ns/c/__init__.py", "d.cpython-311.so", "x-1.data/purelib/e.py", "x.libs/f.so"]
    assert modules_in(paths) == {"a", "ns.c", "d", "e"}


def test_a_file_for_tools_declares_only_what_tools_import(read):
    files = {"requirements.txt": "tensorflow", "docs/requirements.txt": "pandas\npytest"}
    assert added(read(files | {"test_a.py": "import pytest, pandas", "lib/a.py": "import pandas"})) == ["pandas"]


def test_a_save_method_of_the_projects_own_dates_nothing(read):
    assert best(read({"a.py": MODEL + "my_model.save('out')", "b.py": "class A:\n    def save(self): ..."})) == NEWEST


LIBRARY = {
    "pyproject.toml": '[project]\nname = "lib"\nscripts.go = "lib.cli:main"\n[project.optional-dependencies]\n'
    'all = ["gym", "pandas", "wandb"]\nrl = ["gym"]\ntables = ["pandas"]\ntest = ["gym"]',
    "src/lib/__init__.py": "",
    "src/lib/cli.py": "from . import tables\ndef main():\n    import wandb",
    "src/lib/tables.py": "try:\n    import pandas\nexcept ImportError:\n    raise",
    "src/lib/agents/ddpg.py": "from ..envs import make",
    "src/lib/envs.py": "from gym.spaces import Box\nimport lib.agents.ddpg",
    "examples/train.py": "from lib.agents.ddpg import Agent",
}


@pytest.mark.parametrize(
    ("command", "within", "installed", "extras"),
    [
        ("python train.py", "examples", [], ["rl"]),
        ("sh -c A=1 python examples/train.py && go", ".", [], ["rl", "tables"]),
        ("python -m lib.cli", ".", [], ["tables"]),
        ("go", ".", ["pandas"], []),
        ("python other.py", ".", [], []),
    ],
)
def test_the_extras_that_a_command_cannot_start_without(read, tmp_path, command, within, installed, extras):
    wants = read(LIBRARY)
    assert sorted(extras_for(command.split(), tmp_path / "app", within, wants, installed)) == extras


@pytest.mark.parametrize(("rest", "wanted"), [("", "pyyaml<6"), (", Loader=L", "pyyaml"), (", L", "pyyaml")])
def test_yaml_load_with_no_loader_needs_a_pyyaml_that_takes_it(read, rest, wanted):
    assert added(read(f"import yaml\nyaml.load(stream{rest})")) == [wanted]


def test_reading_leaves_nothing_for_the_collector_which_is_off_meanwhile():
    text = MODEL + "def f():\n    try:\n        model.save('a')\n    finally:\n        import pandas"
    read_python(text)
    gc.collect()
    assert (bool(read_python(text)["dated"]), gc.collect()) == (True, 0)
