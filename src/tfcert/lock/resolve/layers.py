"""Resolves one cell, layer by layer, to a lock."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from packaging.version import Version

from tfcert.console import say
from tfcert.facts.builds import tf_build
from tfcert.facts.companions import ceilings
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock import inputs
from tfcert.lock.model import USER_LAYERS, LayerName, Lock
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.offers import first_day
from tfcert.lock.resolve.packages import ERA
from tfcert.lock.resolve.problem import Problem
from tfcert.lock.resolve.session import Session
from tfcert.lock.resolve.user_layers import UserLayers
from tfcert.lock.resolve.wheels import lock_wheel, release_day
from tfcert.matrix.cell import Cell
from tfcert.matrix.own_wheel import OwnWheel

Layers = dict[LayerName, tuple[LockedFile, ...]]


class Resolver:
    """`own` is the cell's last lock, whose pins are kept. `related` locks lend theirs, so that layers are shared."""

    def __init__(self, session: Session, cell: Cell, own: Lock | None, related: Sequence[Lock]) -> None:
        self._session, self._index, self._cell, self._own = session, session.index, cell, own
        self._resolver = session.resolver(cell.python)
        self.held_back: list[str] = []
        """The user's packages that the era keeps from a later release."""
        self._locks = [*([own] if own else []), *related]
        self._tensorflow = inputs.tensorflow_package(cell)

    def resolve(self, parent: Lock | None, plain: Lock | None) -> Lock:
        """`parent` is the lock of the cell that this one adds a layer to, if it is a flavor or a variant.

        `plain` is its lock without the flavor, if those versions have to hold.
        """
        cell, added, held = self._cell, None, plain.site_packages if plain else {}
        if parent is None:
            as_of = self._era()
            layers = self._runtime(as_of)
        elif cell.variant:
            layers, added, self.held_back = UserLayers(self._session, cell, parent, plain or self._own, held).resolve()
            as_of, layers = parent.as_of, parent.layers | layers
        else:
            as_of, layers = parent.as_of, parent.layers | {"flavor": self._flavor(parent, held)}
        digest = parent.base_digest if parent else None
        return Lock(
            format=2 if added and added.overridden else 1,
            cell=cell.id,
            inputs=inputs.cell_inputs(cell),
            as_of=as_of,
            base_digest=digest,
            added=added,
            layers=layers,
        )

    def _era(self) -> date | None:
        if (released := self._released()) is None:
            say("Warning: this index gives no upload dates for it, so new dependencies are not held to its era.")
            return None
        return self._cell.as_of or released + ERA

    def _released(self) -> date | None:
        """A wheel of one's own is of the time of the official one, whenever it was built."""
        cell, catalogue = self._cell, self._resolver.catalogue
        if not cell.wheel:
            return release_day(catalogue, self._tensorflow, cell.tf, cell.python)
        official = tf_build(cell.tf)
        offers = catalogue.files(official.package).get(Version(cell.tf), []) if official else []
        return first_day(offers) if offers else cell.as_of

    def _runtime(self, as_of: date | None) -> Layers:
        cell = self._cell
        same_release = [lock for lock in self._locks if lock.inputs.get(self._tensorflow) == cell.tf]
        problem = Problem(
            [f"{self._tensorflow}=={cell.tf}", *inputs.PACKAGING, "tensorboard"],
            constraints=[one.requirement for one in ceilings(cell.tf) if one.fatal],
            preferred=_versions(self._layer("dependencies", [*self._locks[: bool(self._own)], *same_release])),
            as_of=as_of,
            timeless=inputs.LEAVES,
            given=protection.own_tensorflow(cell),
        )
        versions = self._pins(problem)
        tensorflow = {self._tensorflow: versions.pop(self._tensorflow)}
        conda_cuda = self._conda(inputs.conda_cuda_specs(cell.stack), "cuda", "cudnn")
        same_python = [lock for lock in self._locks if lock.inputs.get("python") == cell.python]
        return {
            "tools": self._only(self._conda(inputs.INSTALLER, "tools"), "micromamba")
            + tuple(
                file for file in self._conda(inputs.tool_specs(cell), "tools") if file.name not in inputs.NOT_TOOLS
            ),
            "cuda": self._only(conda_cuda, "cudatoolkit") + self._wheels(inputs.cuda_wheels(cell.stack)),
            "cudnn": self._only(conda_cuda, "cudnn") + self._wheels(inputs.cudnn_wheels(cell.stack)),
            "python": self._conda(inputs.python_specs(cell), "python", locks=same_python),
            "dependencies": self._wheels(versions),
            "tensorflow": (_locked(cell.wheel),) if cell.wheel else self._wheels(tensorflow),
        }

    def _flavor(self, parent: Lock, held: Mapping[str, str]) -> tuple[LockedFile, ...]:
        if self._cell.flavor == "devel":
            devel = [lock for lock in self._locks if lock.inputs.get("flavor") == "devel"]
            return self._conda(inputs.COMPILER, "flavor", locks=devel)
        installed = parent.site_packages  # What is added to them is today's, not the era's.
        problem = Problem(
            [*inputs.JUPYTER, *installed],
            constraints=[
                f"{self._tensorflow}=={self._cell.tf}",
                *(f"{name}=={version}" for name, version in held.items()),
                *(one.requirement for one in ceilings(self._cell.tf) if one.fatal),
            ],
            preferred=installed | _versions(self._own.layers.get("flavor", ()) if self._own else ()),
            given=protection.own_tensorflow(self._cell),
        )
        installed |= {self._tensorflow: self._cell.tf}
        return self._wheels({name: one for name, one in self._pins(problem).items() if installed.get(name) != one})

    def _pins(self, problem: Problem) -> dict[str, str]:
        return {name: pin.version for name, pin in self._resolver.resolve(problem).items()}

    def _wheels(self, versions: Mapping[str, str]) -> tuple[LockedFile, ...]:
        python, catalogue = self._cell.python, self._resolver.catalogue
        known = {
            (file.name, file.version): file
            for lock in reversed(self._locks)
            for name, layer in lock.layers.items()
            for file in (() if name in USER_LAYERS else layer)
            if file.source == "pypi" and (lock.inputs.get("python") == python or "-py3-none-" in file.file)
        }
        with ThreadPoolExecutor(8) as pool:
            files = pool.map(
                lambda name, version: known.get((name, version)) or lock_wheel(catalogue, name, version, python),
                versions.keys(),
                versions.values(),
            )
            return tuple(sorted(files, key=lambda file: file.name))

    def _conda(
        self, specs: Sequence[str], *layers: LayerName, locks: Sequence[Lock] | None = None
    ) -> tuple[LockedFile, ...]:
        from tfcert.lock.resolve.conda import solve_conda

        kept = [file for layer in layers for file in self._layer(layer, self._locks if locks is None else locks)]
        return solve_conda(self._index, specs, [file for file in kept if file.is_conda]) if specs else ()

    @staticmethod
    def _layer(name: LayerName, locks: Sequence[Lock]) -> tuple[LockedFile, ...]:
        return next((lock.layers[name] for lock in locks if name in lock.layers), ())

    @staticmethod
    def _only(files: Sequence[LockedFile], name: str) -> tuple[LockedFile, ...]:
        return tuple(file for file in files if file.name == name)


def _locked(wheel: OwnWheel) -> LockedFile:
    return LockedFile(
        name=wheel.build.package,
        version=wheel.version,
        source="url",
        file=wheel.file,
        size=wheel.size,
        sha256=wheel.sha256,
        origin=wheel.place.origin,
    )


def _versions(files: Sequence[LockedFile]) -> dict[str, str]:
    return {file.name: file.version for file in files if not file.is_conda}
