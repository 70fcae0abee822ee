"""Which NVIDIA driver runs which CUDA."""

from tfcert.facts.tables import table
from tfcert.versions import at_least, minor_of, numbers


def cuda_releases() -> tuple[str, ...]:
    return tuple(table("cuda")["drivers"])


def toolkit_driver(cuda: str) -> str:
    """The driver that came with this CUDA: the lowest that can compile its PTX."""
    drivers: dict[str, str] = table("cuda")["drivers"]
    known = [driver for release, driver in drivers.items() if at_least(cuda, release)]
    return known[-1] if known else next(iter(drivers.values()))


def ptx_driver(version: str) -> str | None:
    """The lowest driver whose compiler takes this version of PTX. None if it is newer than all that are known."""
    cuda = next((cuda for ptx, cuda in table("cuda")["ptx"].items() if at_least(ptx, version)), None)
    return toolkit_driver(cuda) if cuda else None


def driver_floor(cuda: str, *, windows: bool = False) -> str:
    """The lowest driver that runs this CUDA's machine code. Under WSL2 the driver is the Windows one."""
    floor = table("cuda")["floors"].get(str(numbers(cuda)[0]))
    return str(floor["windows" if windows else "linux"]) if floor else toolkit_driver(cuda)


def on_windows(driver: str) -> str:
    """A lowest Linux driver as a Windows one: each CUDA major starts a little later there."""
    floors = [floor["windows"] for floor in table("cuda")["floors"].values() if at_least(driver, floor["linux"])]
    return max([driver, *floors], key=numbers)


def stack_driver(cuda: str, ptxas: str | None) -> str:
    """The lowest driver for a stack. A ptxas of a newer CUDA major writes code that needs that major's driver."""
    return max((driver_floor(version) for version in (cuda, ptxas) if version), key=numbers)


def max_cuda(driver: str) -> str | None:
    """The CUDA level that nvidia-smi shows for this driver; None if it is older than every known one."""
    known = [cuda for cuda, first in table("cuda")["drivers"].items() if numbers(driver)[:1] >= numbers(first)[:1]]
    return known[-1] if known else None


def require_cuda(cuda: str) -> str:
    """The lowest CUDA level of a driver that runs this CUDA, for NVIDIA_REQUIRE_CUDA."""
    major = numbers(cuda)[0]
    return f"{major}.0" if str(major) in table("cuda")["floors"] else minor_of(cuda)


def driver_meets(driver: str, needed: str) -> bool:
    """Whether a driver is new enough. One given only in part, such as `535`, counts as its branch's newest."""
    have = numbers(driver)
    return have >= numbers(needed)[: len(have)]
