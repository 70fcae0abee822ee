"""The rules. Each takes the observed facts and yields findings; none looks at another's result."""

from collections.abc import Callable, Iterator

from tfcert.advise.logs.observed import Observed
from tfcert.advise.model import Finding
from tfcert.advise.rules import (
    build,
    cudnn,
    driver,
    gpu,
    installing,
    loading,
    mixing,
    names,
    packages,
    platforms,
    stated,
    visibility,
)

RULES: tuple[Callable[[Observed], Iterator[Finding]], ...] = (
    driver.parts_differ,
    driver.stub,
    driver.absent,
    driver.too_old,
    visibility.hidden,
    visibility.not_passed_in,
    visibility.not_allotted,
    visibility.barred_from_the_start,
    build.cpu_only,
    build.maybe_cpu_only,
    installing.no_candidate,
    installing.conflicts,
    packages.numpy_abi,
    packages.keras_3,
    packages.protobuf,
    packages.reaches_inside,
    packages.companions,
    names.of_another_era,
    platforms.native_runtime,
    platforms.executable_stack,
    platforms.after_fork,
    platforms.amd,
    mixing.symbols_clash,
    mixing.toolkits_compete,
    loading.missing_or_mismatched,
    cudnn.rejected,
    cudnn.unsuitable,
    cudnn.refused,
    cudnn.built_for_other_cuda,
    cudnn.sub_library,
    cudnn.reported_broken,
    cudnn.no_room,
    gpu.unsupported,
    stated.by_sign,
)
