"""One small Keras project, which trains on every kind of host."""

_TRAIN = """
import argparse, pathlib, signal, sys, time

print("started", flush=True)
parser = argparse.ArgumentParser()
parser.add_argument("--out", default="checkpoints")
parser.add_argument("--status", type=int, default=0)
parser.add_argument("--until-told", action="store_true")
flags = parser.parse_args()

import numpy
from sprout.model import make

model, told = make(), []
inputs = numpy.linspace(-1, 1, 64).reshape(-1, 1)
for number in (signal.SIGTERM, signal.SIGUSR1):
    signal.signal(number, lambda number, _: told.append(number))
losses = model.fit(inputs, 2 * inputs, epochs=5, verbose=0).history["loss"]
print("trained" if losses[-1] < losses[0] else "learned nothing", flush=True)
while flags.until_told and not told:
    time.sleep(0.1)
pathlib.Path(flags.out).mkdir(parents=True, exist_ok=True)
model.save(f"{flags.out}/last.keras")
print("saved", *told, flush=True)
sys.exit(flags.status)
"""
_MODEL = """
import keras

def make():
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1, kernel_initializer="zeros")])
    model.compile(keras.optimizers.SGD(0.1), "mse")
    return model
"""
SPROUT = {
    "pyproject.toml": '[project]\nname = "sprout"\nversion = "1.0"\ndependencies = ["tensorflow==2.19.1"]\n'
    '[project.scripts]\nsprout = "sprout:main"\n',
    "src/sprout/__init__.py": "def main():\n    print('sprout at', __file__)\n",
    "src/sprout/model.py": _MODEL,
    "train.py": _TRAIN,
}
